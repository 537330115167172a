"""The work of bench/recipes in pexpect, tuned for speed. Usage: WORK COMMAND [FAILURE...]"""
import json
import re
import sys

import pexpect

work, command, *failures = sys.argv[1:]
BUILD = r"build (\d+) is live"
QUESTION = re.escape("continue? ")


def spawn(timeout):
    child = pexpect.spawn("sh", ["-c", command], timeout=timeout)
    child.maxread = 65536
    # No smaller than one read from a terminal, or a match could be skipped.
    child.searchwindowsize = 8192
    child.delaybeforesend = child.delayafterread = None
    child.ptyproc.delayafterclose = child.ptyproc.delayafterterminate = 0.001
    return child


child = spawn(3 if work == "answer" else None)
if work == "answer":
    patterns = child.compile_pattern_list([QUESTION, BUILD, pexpect.TIMEOUT])
    while (found := child.expect_list(patterns)) == 0:
        child.sendline("yes")
    if found == 2:
        sys.exit(3)
elif child.expect([BUILD, *failures]) != 0:
    sys.exit(1)
print(json.dumps({"captures": {"build": child.match.group(1).decode()}}))
child.expect(pexpect.EOF)
sys.exit(child.wait())
