# What stands in for other systems in `make test-dist`. Each is fetched once.
HOSTS := $(CROSS)/hosts
OLD_GLIBC := $(HOSTS)/glibc/x86_64-conda-linux-gnu/sysroot/lib64
# $(call conda-host,OPTIONS) makes the environment whose stamp is the target.
conda-host = CONDA_OVERRIDE_GLIBC=2.17 CONDA_OVERRIDE_WIN=10 \
	micromamba create -qy --no-pyc -p $(@D) -c conda-forge $(1)

hosts-linux-x86_64: $(HOSTS)/old-x86_64/ready
hosts-linux-aarch64: $(HOSTS)/glibc/ready $(HOSTS)/python-aarch64/ready $(HOSTS)/debian-arm64/ready
hosts-linux-aarch64-musl: $(HOSTS)/debian-arm64/ready
hosts-windows-x86_64: $(HOSTS)/windows/ready $(HOSTS)/wine/ready
hosts-linux-x86_64-musl:
	$(NEED) /lib/ld-musl-x86_64.so.1 musl
RUN_PLATFORMS := linux-x86_64 linux-aarch64 linux-x86_64-musl linux-aarch64-musl windows-x86_64
.PHONY: $(addprefix hosts-,$(RUN_PLATFORMS))

$(HOSTS)/glibc/ready:
	$(call conda-host,sysroot_linux-64=2.17 sysroot_linux-aarch64=2.17)
	touch $@

# Neither starts as an argument of another loader, so a copy of each names that loader itself.
$(HOSTS)/old-x86_64/ready: $(HOSTS)/glibc/ready
	$(NEED) patchelf patchelf
	$(call conda-host,python=3.9 openjdk=8)
	for program in $(@D)/bin/{java,python}; do \
		patchelf --set-interpreter $(OLD_GLIBC)/ld-2.17.so --output $$program-on-2.17 $$program; \
	done
	touch $@

$(HOSTS)/python-aarch64/ready:
	$(call conda-host,--platform linux-aarch64 python=3.9)
	touch $@

# The JDK's links to its settings must lead into the folder, not to this machine's own.
$(HOSTS)/debian-arm64/ready:
	$(NEED) qemu-aarch64 qemu-user
	packages/tests/debian-arm64.sh $(@D) musl libc6 libgcc-s1 libstdc++6 zlib1g openjdk-17-jre-headless
	find $(@D) -lname '/*' | while read -r link; do ln -sfn "$(@D)$$(readlink "$$link")" "$$link"; done
	touch $@

# micromamba puts pip in `lib`, which would hide Python's `Lib` from Wine.
$(HOSTS)/windows/ready:
	$(call conda-host,--platform win-64 python=3.9 openjdk=17)
	rm -rf $(@D)/lib
	touch $@

$(HOSTS)/wine/ready: packages/tests/programs/wine_random.c | $(CROSS_TOOLS)
	$(NEED) wine wine wine64
	mkdir -p $(@D)
	export WINEPREFIX=$(@D) WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe='; \
		wine winecfg -v win10; wineserver --wait
	$(WITH_CROSS) python -m ziglang cc -target x86_64-windows-gnu -shared -s $< -ladvapi32 \
		-o $(@D)/drive_c/windows/system32/bcryptprimitives.dll
	touch $@
