#!/usr/bin/env bash
# cluster.sh ARRAY_SIZE COMMAND...: runs the command beside a real Slurm of one node. Both get a
# network of their own that has only loopback, and an account that is not root.
set -euo pipefail
PATH=$PATH:/usr/sbin:/sbin

if [[ $1 != --inside ]]; then
  # Slurm resolves no address unless the machine has one beside 127.0.0.1.
  exec unshare --map-user=daemon --map-group=daemon --net --keep-caps bash -ec '
    ip link set lo up
    ip address add 127.0.0.2/8 dev lo
    exec setpriv --ambient-caps=-all --inh-caps=-all "$@"' bash "$0" --inside "$@"
fi

state=$(mktemp -d)
daemons=()
trap 'kill "${daemons[@]}" 2>/dev/null || true; wait; rm -rf "$state"' EXIT

export SLURM_CONF=$state/slurm.conf
cat >"$SLURM_CONF" <<END
ClusterName=test
SlurmctldHost=$(hostname -s)(127.0.0.1)
SlurmUser=daemon
SlurmdUser=daemon
AuthInfo=socket=$state/munge
StateSaveLocation=$state
SlurmdSpoolDir=$state/spool
SlurmctldPidFile=$state/controller.pid
SlurmdPidFile=$state/node.pid
MailProg=/bin/true
ProctrackType=proctrack/linuxproc
TaskPlugin=task/none
SelectType=select/cons_tres
SelectTypeParameters=CR_CPU
SchedulerParameters=batch_sched_delay=0,sched_interval=1
SlurmdParameters=config_overrides
MaxArraySize=$2
NodeName=node NodeAddr=127.0.0.1 CPUs=2
PartitionName=all Nodes=node Default=YES
END
(umask 077 && head -c 128 /dev/urandom >"$state/key")
munged --foreground --force --socket="$state/munge" --key-file="$state/key" \
  --pid-file="$state/munge.pid" --seed-file="$state/seed" &>>"$state/log" &
daemons+=($!)
for _ in $(seq 300); do [[ -S $state/munge ]] || sleep 0.1; done
slurmctld -D &>>"$state/log" &
daemons+=($!)
slurmd -D -N node &>>"$state/log" &
daemons+=($!)

for _ in $(seq 60); do
  if [[ $(sinfo --noheader --format=%t 2>/dev/null) == idle ]]; then
    "${@:3}"
    exit
  fi
  sleep 0.5
done
cat "$state/log" >&2
echo "Slurm did not start." >&2
exit 1
