"""One form on several libraries. It writes what it was sent to the file `out`."""
import json
import sys


def save(**values):
    json.dump(values, open("out", "w"))


def with_textual():
    from textual.app import App
    from textual.widgets import Button, Checkbox, Input, Label, RadioSet

    class Form(App):
        def compose(self):
            yield from (Label("Host"), Input("localhost"), Input(placeholder="Port"), Checkbox("Use TLS", True))
            yield from (Label("Region"), RadioSet("us-east", "eu-west"), Button("Save"))

        def on_button_pressed(self):
            host, port = (field.value for field in self.query(Input))
            region = str(self.query_one(RadioSet).pressed_button.label)
            save(host=host, port=port, tls=self.query_one(Checkbox).value, region=region)
            self.exit()

    Form().run()


def with_urwid():
    import urwid

    host, port, tls, group = urwid.Edit("Host: ", "localhost"), urwid.IntEdit("Port: "), urwid.CheckBox("Use TLS", True), []
    regions = [urwid.RadioButton(group, name) for name in ("us-east", "eu-west")]

    def send(_):
        region = next(button.label for button in regions if button.state)
        save(host=host.edit_text, port=port.edit_text, tls=tls.state, region=region)
        raise urwid.ExitMainLoop()

    rows = [urwid.Text("Server"), urwid.Divider(), host, port, tls, urwid.Text("Region:"), *regions]
    urwid.MainLoop(urwid.ListBox([*rows, urwid.Button("Save", send), urwid.Button("Cancel")])).run()


def with_newt():
    import snack

    screen = snack.SnackScreen()
    button, (host, port) = snack.EntryWindow(screen, "Server", "Connection", [("Host:", "localhost"), "Port:"])
    screen.finish()
    save(host=host, port=port, button=button)


globals()[f"with_{sys.argv[1]}"]()
