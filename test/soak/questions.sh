# Usage: questions.sh ID LINES QUESTIONS. Prints LINES before each question and after the last, and keeps all it reads.
block() {
  line=0
  while [ $((line += 1)) -le "$2" ]; do echo "$1 line $line é漢"; done
}

question=0
while [ $((question += 1)) -le "$3" ]; do
  block "$1.$question" "$2"
  printf 'Question %s? ' "$question"
  read -r answer || exit 9
  echo "$answer" >> "$1.typed"
done
block "$1.$question" "$2"
