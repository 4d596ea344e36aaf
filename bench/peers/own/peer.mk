PEERS += own

build/bench/own: bench/peers/own/speed.py | build/bench
	install $< $@
