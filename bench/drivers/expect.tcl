# The work of bench/recipes in Tcl Expect. Usage: WORK COMMAND [FAILURE...]
set failures [lassign $argv work command]
set build {build (\d+) is live}
log_user 0

spawn sh -c $command
if {$work eq "answer"} {
    set timeout 3
    expect -ex "continue? " { send "yes\r"; exp_continue } -re $build {} timeout { exit 3 }
} else {
    set timeout -1
    set cases [list -re $build {}]
    foreach failure $failures { lappend cases -re $failure { exit 1 } }
    expect {*}$cases
}
puts "{\"captures\": {\"build\": \"$expect_out(1,string)\"}}"
expect eof
exit [lindex [wait] 3]
