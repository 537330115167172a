// Usage: tea list|radio|field|pager
package main

import (
	"os"

	"github.com/charmbracelet/bubbles/list"
	"github.com/charmbracelet/bubbles/textinput"
	"github.com/charmbracelet/bubbles/viewport"
	tea "github.com/charmbracelet/bubbletea"
)

type item [2]string

func (i item) Title() string       { return i[0] }
func (i item) Description() string { return i[1] }
func (i item) FilterValue() string { return i[0] }

type model struct {
	list  list.Model
	field textinput.Model
	pager viewport.Model
}

func (m model) Init() tea.Cmd { return textinput.Blink }

func (m model) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	var blink tea.Cmd
	m.list, _ = m.list.Update(msg)
	m.field, blink = m.field.Update(msg)
	return m, blink
}

func (m model) View() string {
	switch os.Args[1] {
	case "list":
		return m.list.View()
	case "field":
		return "What is the project called?\n\n" + m.field.View() + "\n\n(esc to quit)\n"
	case "pager":
		return m.pager.View() + "\nq: quit"
	}
	view := "Which database do you want?\n\n"
	for at, each := range m.list.Items() {
		mark := "( ) "
		if at == m.list.Index() {
			mark = "(•) "
		}
		view += mark + each.FilterValue() + "\n"
	}
	return view + "\n(press q to quit)\n"
}

func main() {
	items := []list.Item{item{"Postgres", "A server with many features"}, item{"SQLite", "One file, no server"}, item{"Redis", "Keys and values in memory"}}
	m := model{list.New(items, list.NewDefaultDelegate(), 60, 20), textinput.New(), viewport.New(60, 8)}
	m.list.Title = "Database"
	m.field.SetValue("my-app")
	m.field.Focus()
	m.pager.SetContent("Release notes\n\nWhat is new?\n> Faster starts\n  Smaller files\n\nKnown problems:")
	tea.NewProgram(m).Start()
}
