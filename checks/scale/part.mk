TYPED_PYTHON += checks/scale

.PHONY: scale
scale: release ## Check how time and memory grow with ten times the input
	$(NEED) /usr/bin/time time
	python3 checks/scale/growth.py target/release/jadeseal
