"""Usage: python wizard.py LIBRARY"""
import sys
import time

REGIONS = ["us-east", "eu-west-2", "eu-west", "ap-south"]
FEATURES = ["auth", "logging", "database", "cdn"]
WIPE = "Delete the old database?"


def with_questionary():
    import questionary as q

    q.text("Имя проекта", default="my-app").ask()
    q.select("Регион", REGIONS).ask()
    q.checkbox("機能を選択してください", [q.Choice(each, checked=each == "logging") for each in FEATURES]).ask()
    q.confirm(WIPE, default=False).ask()
    q.password("Admin password").ask()


def with_inquirer():
    import inquirer as q

    q.list_input("Região", choices=REGIONS)
    q.checkbox("Recursos", choices=FEATURES, default=["logging"])


def with_click():
    import click

    click.prompt("Port", default=8080)
    click.prompt("Format", type=click.Choice(["json", "yaml", "toml"]), default="yaml")
    click.confirm(WIPE)
    click.prompt("Token", hide_input=True)


def with_rich():
    from rich import print
    from rich.panel import Panel
    from rich.prompt import Confirm, Prompt

    print(Panel("1. Name the project\n2. Pick a region", title="Setup"))
    Prompt.ask("Project name", default="my-app")
    Confirm.ask(WIPE, default=True)


def with_menu():
    from simple_term_menu import TerminalMenu

    TerminalMenu(REGIONS, title="Region").show()


def with_toolkit():
    from prompt_toolkit import prompt, shortcuts as q

    pairs = lambda values: [(each, each) for each in values]
    prompt("Owner: ", default="ops", bottom_toolbar="Who is called at night?")
    q.input_dialog("Setup", "Project name", default="my-app").run()
    q.radiolist_dialog("Setup", "Region", values=pairs(REGIONS)).run()
    q.yes_no_dialog("Setup", WIPE).run()


def with_progress():
    from rich.progress import track

    for _ in track(range(500), description="Uploading:"):
        time.sleep(0.2)


def with_tqdm():
    from tqdm import tqdm

    for _ in tqdm(range(500), desc="Epoch 1"):
        time.sleep(0.2)


globals()["with_" + sys.argv[1]]()
print("Saved. Next steps:\n  1. cd my-app\n  2. make")
time.sleep(99)
