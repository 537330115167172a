"""Usage: python libraries.py LIBRARY"""
import os
import sys

REGIONS = os.environ["WIZARD_REGIONS"].split()
FEATURES = os.environ["WIZARD_FEATURES"].split()
DELETE = "Delete the old database?"


def with_questionary():
    import questionary as q

    yield q.text("Project name", default="my-app").ask()
    yield q.select("Region", REGIONS).ask()
    yield q.checkbox("Features", [q.Choice(each, checked=each == "logging") for each in FEATURES]).ask()
    yield q.confirm(DELETE).ask()
    yield q.text("Owner").ask()
    yield q.password("Admin password").ask()


def with_inquirer():
    import inquirer as q

    yield q.text("Project name", default="my-app")
    yield q.list_input("Region", choices=REGIONS)
    yield q.checkbox("Features", choices=FEATURES, default=["logging"])
    yield q.confirm(DELETE, default=True)
    yield q.text("Owner")
    yield q.password("Admin password")


def with_rich():
    from rich.prompt import Confirm, Prompt
    from simple_term_menu import TerminalMenu

    yield Prompt.ask("Project name", default="my-app")
    yield REGIONS[TerminalMenu(REGIONS, title="Region").show()]
    menu = TerminalMenu(
        FEATURES,
        title="Features",
        multi_select=True,
        multi_select_select_on_accept=False,
        multi_select_empty_ok=True,
        preselected_entries=["logging"],
    )
    yield [FEATURES[index] for index in menu.show() or []]
    yield Confirm.ask(DELETE, default=True)
    yield Prompt.ask("Owner")
    yield Prompt.ask("Admin password", password=True)


def with_dialogs():
    from prompt_toolkit import shortcuts as q

    pairs = lambda values: [(each, each) for each in values]
    yield q.input_dialog("Setup", "Project name", default="my-app").run()
    yield q.radiolist_dialog("Setup", "Region", values=pairs(REGIONS)).run()
    yield q.checkboxlist_dialog("Setup", "Features", values=pairs(FEATURES), default_values=["logging"]).run()
    yield q.yes_no_dialog("Setup", DELETE).run()
    yield q.input_dialog("Setup", "Owner").run()
    yield q.input_dialog("Setup", "Admin password", password=True).run()


def with_survey():
    from survey import routines as q

    yield q.input("Project name: ", value="my-app")
    yield REGIONS[q.select("Region: ", options=REGIONS)]
    yield [FEATURES[index] for index in q.basket("Features: ", options=FEATURES, active=[FEATURES.index("logging")])]
    yield q.inquire(DELETE + " ", default=True)
    yield q.input("Owner: ")
    yield q.conceal("Admin password: ")


name, region, features, wipe, owner, password = globals()["with_" + sys.argv[1]]()
with open("answers.txt", "w") as file:
    print(name, region, ",".join(sorted(features)), "yes" if wipe else "no", owner, password, sep="\n", file=file)
print("Saved.")
