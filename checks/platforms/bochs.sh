#!/usr/bin/env bash
# Usage: bochs.sh CPU PROGRAM [ARGUMENT...]
# Runs a program under Linux on one of Bochs's CPUs, which unlike QEMU's have AVX-512 and GFNI.
# The guest sees the program, its libraries, vectors/ and the JADESEAL_ variables.
set -euo pipefail
cpu=$1 program=$(realpath "$2")
shift 2
project=$(realpath "$(dirname "$0")/../..")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

mkdir -p root/{bin,dev,proc,tmp} "root$project" disc
cp /bin/busybox root/bin
strip -o root/program "$program"
python3 "$project/checks/platforms/gfni_for_bochs.py" root/program
{ ldd "$program" 2>&1 | grep -o '/[^ ]*' || true; } | xargs -r cp -L --parents -t root
cp -r "$project/vectors" "root$project"
for crate in "$project"/crates/*; do mkdir -p "root$crate"; done
cat >root/init <<EOF
#!/bin/busybox sh
busybox mount -t proc proc /proc && busybox mount -t devtmpfs dev /dev
$(export -p | sed -n 's/^declare -x \(JADESEAL_\)/export \1/p')
{ /program ${*@Q}; echo "status \$?"; } >/dev/ttyS0 2>&1
busybox poweroff -f
EOF
chmod +x root/init
(cd root && find . | cpio --quiet -o -H newc) >disc/initrd

cp "$project/build/bochs/vmlinuz" /usr/lib/ISOLINUX/isolinux.bin /usr/lib/syslinux/modules/bios/ldlinux.c32 disc
# Bochs misreports the size of the compacted register state, and Linux would then turn AVX off.
echo 'default vmlinuz initrd=initrd quiet nosmp mitigations=off cryptomgr.notests' \
    'random.trust_cpu=on clearcpuid=xsaves,xsavec,pku,ospke,fsrm' >disc/isolinux.cfg
genisoimage -quiet -o disc.iso -b isolinux.bin -no-emul-boot -boot-load-size 4 -boot-info-table disc

cat >bochsrc <<EOF
megs: 512
cpu: model=$cpu, ips=100000000, reset_on_triple_fault=0
ata0-master: type=cdrom, path=disc.iso, status=inserted
boot: cdrom
com1: enabled=1, mode=file, dev=output
display_library: term
speaker: enabled=0
sound: driver=dummy
panic: action=fatal
log: log
EOF
# Debian's Bochs starts in its debugger, and counts the guest's power-off as a failure.
TERM=dumb bochs -q -f bochsrc -rc <(echo continue) </dev/null >screen 2>&1 || true
[[ -s output ]] || { tail log screen >&2; exit 1; }
tr -d '\r' <output | sed '$d'
tail -n 1 output | grep -q '^status 0'
