#!/usr/bin/env bash
# Splits one count into tasks, and lets GNU parallel run them. If it stops, run it again and it goes on.
#
#     count-parallel.sh FOLDER TASKS FLAGS…
#     count-parallel.sh tables 4 --size 8 --closed
#
# To use other machines that see the folder at the same path, set PARALLEL, as in PARALLEL='-S host1,host2'.
set -euo pipefail
if (($# < 2)); then
  echo "Usage: $0 FOLDER TASKS FLAGS…" >&2
  exit 2
fi
tasks=$2
count=(kt count --work "$1" "${@:3}")

stages=$("${count[@]}" --stages)
for ((stage = 1; stage <= stages; stage++)); do
  seq "$tasks" | parallel --quote --retries 3 --halt soon,fail=1 "${count[@]}" --threads 1 --stage "$stage" --task "{}/$tasks"
done
"${count[@]}"
