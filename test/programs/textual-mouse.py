"""Writes what was chosen to the file `got` when the button is pressed."""
from textual.app import App
from textual.widgets import Button, Checkbox, DataTable


class Deploy(App):
    CSS = "DataTable { height: 7 }"

    def compose(self):
        yield Checkbox("Notify")
        yield DataTable(cursor_type="row")
        yield Button("Ship it")

    def on_mount(self):
        table = self.query_one(DataTable)
        table.add_column("host")
        table.add_rows([f"web-{number:02}"] for number in range(30))

    def on_button_pressed(self):
        with open("got", "w") as file:
            file.write(f"{self.query_one(Checkbox).value} {self.query_one(DataTable).cursor_row}")
        self.exit()


Deploy().run()
