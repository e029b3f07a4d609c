#!/usr/bin/env bash
# Submits one count to Slurm: a job array for each stage, which waits for the stage before. A last job writes the
# result to FOLDER/result.txt. If a task fails, the later jobs are cancelled; submit again and the count goes on.
#
#     count-slurm.sh FOLDER TASKS FLAGS…
#     SBATCH_MEM_PER_NODE=2G count-slurm.sh /shared/tables 64 --size 8x9 --max-memory 1500M
#
# Every node must have kt on its PATH and see the folder. Slurm's SBATCH_ variables set the partition, time and memory.
set -euo pipefail
if (($# < 2)); then
  echo "Usage: $0 FOLDER TASKS FLAGS…" >&2
  exit 2
fi
folder=$1
tasks=$2
count=(kt count --work "$folder" "${@:3}")

stages=$("${count[@]}" --stages)
mkdir -p "$folder/logs"
after=()

# Takes a line of bash, and then options for sbatch.
submit() {
  job=$(printf '#!/usr/bin/env bash\n%s\n' "$1" | sbatch --parsable --requeue "${after[@]}" "${@:2}")
  after=(--dependency="afterok:${job%%;*}" --kill-on-invalid-dep=yes)
}

for ((stage = 1; stage <= stages; stage++)); do
  submit "${count[*]@Q} --threads \${SLURM_CPUS_PER_TASK:-1} --stage $stage --task \$SLURM_ARRAY_TASK_ID/$tasks" \
    --array="1-$tasks" --job-name="kt-stage-$stage" --output="$folder/logs/stage-$stage-%a.log"
done
submit "${count[*]@Q}" --job-name=kt-result --output="$folder/result.txt"
echo "Submitted $stages stages. Job ${job%%;*} will write $folder/result.txt."
