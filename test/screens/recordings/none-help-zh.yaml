expected: none
command: rm --help; sleep 99
language: zh
rows: 24
cols: 120
turns:
  - output:
      - [55,"用法：rm [选项]... [文件]...\r\n删除 (unlink) 一个或多个 <文件>。\r\n\r\n  -f, --force           忽略不存在的文件和参数，且从不询问\r\n  -i                    每次删除前询问\r\n  -I                    在删除超过三个文件或者递归删除前询问一次；此选项比 -i\r\n                          提示次数更少，但仍可以避免大多数错误的发生\r\n      --interactive[=何时]  根据 <何时> 的值进行询问：never、once（同 -I）或者\r\n                          always（同 -i）；如果省略 <何时>，则默认为 always\r\n      --one-file-system  递归删除目录时，跳过所有和该目录所对应的命令行参\r\n                          数不在同一个文件系统上的目录\r\n      --no-preserve-root  不要对 \"/\" 特殊处理\r\n      --preserve-root[=all]  不要删除 \"/\"（默认行为）；\r\n                              如添加了 \"all\" 参数，将拒绝处理与其父目录位于\r\n                              不同设备上的命令行参数\r\n  -r, -R, --recursive   递归删除目录及其内容\r\n  -d, --dir             删除空目录\r\n  -v, --verbose         显示详细步骤\r\n      --help        显示此帮助信息并退出\r\n      --version     显示版本信息并退出\r\n\r\n默认情况下，rm 不会删除目录。使用 --recursive（-r 或 -R）选项可删除每个给定\r\n的目录，以及其中的全部内容。\r\n\r\n要删除文件名第一个字符为 \"-\" 的文件（例如 \"-foo\"），请使用\r\n以下命令之一：\r\n  rm -- -foo\r\n\r\n  rm ./-foo\r\n\r\n请注意，如果使用 rm 来删除文件，在有足够的技术和/或时间的情况下，有可能可以\r\n恢复文件的部分内容。如果想进一步保证所删除的文件的内容无法恢复，请考虑\r\n使用 shred(1)。\r\n\r\nGNU coreutils 在线帮助：<https://www.gnu.org/software/coreutils/>\r\n请向 <http://translationproject.org/team/zh_CN.html> 报告任何翻译错误\r\n完整文档 <https://www.gnu.org/software/coreutils/rm>\r\n或者在本地使用：info '(coreutils) rm invocation'\r\n"]
    state: {"lineMode":true,"echo":true,"wait":"busy"}
