"""Usage: python urwid_app.py SCREEN"""
import sys

import urwid as u

REGIONS = ["us-east", "eu-west-2", "eu-west"]
lit = lambda widget: u.AttrMap(widget, None, focus_map="focus")
buttons = lambda *labels: u.GridFlow([lit(u.Button(label)) for label in labels], 10, 2, 0, "left")
group = []

SCREENS = {
    "edit": lambda: [u.Edit("What is your name?\n")],
    "menu": lambda: [u.Text("Region"), u.Divider(), *(lit(u.Button(each)) for each in REGIONS)],
    "radio": lambda: [u.Text("Region"), *(u.RadioButton(group, each) for each in REGIONS), buttons("OK")],
    "check": lambda: [u.Text("Features"), u.CheckBox("auth"), u.CheckBox("logging", True), u.CheckBox("cdn"), buttons("OK")],
    "form": lambda: [u.Edit("Host: ", "localhost"), u.Edit("Port: "), u.Edit("Password: ", mask="*"), u.Divider(), buttons("OK", "Cancel")],
}

body = u.ListBox(u.SimpleFocusListWalker(SCREENS[sys.argv[1]]()))
u.MainLoop(u.LineBox(body, "Setup"), [("focus", "standout", "")]).run()
