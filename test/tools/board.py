"""A list in a box that takes the mouse. A click on "Ship it" writes the current row to the file `got`."""
import curses

ROWS = ["job-%02d   queued" % number for number in range(6)]
WHEEL_DOWN = 0x200000


def main(screen):
    curses.curs_set(0)
    curses.mousemask(curses.BUTTON1_PRESSED | WHEEL_DOWN)
    curses.mouseinterval(0)
    at = 0
    while True:
        screen.erase()
        screen.box()
        screen.addstr(1, 2, "NAME     STATE".ljust(60), curses.A_REVERSE)
        for number, row in enumerate(ROWS):
            screen.addstr(2 + number, 2, row, curses.A_REVERSE if number == at else 0)
        screen.addstr(21, 4, "Ship it")
        key = screen.getch()
        if key == curses.KEY_DOWN:
            at += 1
        if key == curses.KEY_MOUSE:
            _, x, y, _, buttons = curses.getmouse()
            if buttons & WHEEL_DOWN:
                at += 1
            elif y == 21 and 4 <= x < 11:
                with open("got", "w") as file:
                    return file.write(ROWS[at][:6])


curses.wrapper(main)
