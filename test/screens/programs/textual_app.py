"""Usage: python textual_app.py SCREEN"""
import sys

from textual.app import App
from textual.containers import Horizontal
from textual import widgets as w

REGIONS = ["us-east", "eu-west-2", "eu-west", "ap-south"]
FEATURES = [("auth", 0), ("logging", 1, True), ("database", 2), ("cdn", 3)]

SCREENS = {
    "input": lambda: [w.Label("Project name"), w.Input(placeholder="my-app")],
    "prefilled": lambda: [w.Label("Owner"), w.Input("ops team")],
    "options": lambda: [w.Label("Region"), w.OptionList(*REGIONS)],
    "radio": lambda: [w.Label("Region"), w.RadioSet(*(w.RadioButton(each, each == "eu-west") for each in REGIONS))],
    "selection": lambda: [w.Label("Features"), w.SelectionList(*FEATURES)],
    "buttons": lambda: [w.Label("Delete the old database?"), Horizontal(w.Button("Yes"), w.Button("No"))],
    "form": lambda: [
        *(w.Label("Host"), w.Input("localhost"), w.Label("Port"), w.Input()),
        *(w.Label("Password"), w.Input(password=True), Horizontal(w.Button("Save"), w.Button("Cancel"))),
    ],
    "log": lambda: [w.Log()],
    "editor": lambda: [w.TextArea.code_editor("def main():\n    if ready:")],
}


class Setup(App):
    BINDINGS = [("ctrl+q", "quit", "Quit")]

    def compose(self):
        yield w.Header()
        yield from SCREENS[sys.argv[1]]()
        yield w.Footer()

    def on_mount(self):
        for log in self.query(w.Log):
            log.write_lines(["worker started", "queue is empty", "waiting for jobs:"])


Setup().run()
