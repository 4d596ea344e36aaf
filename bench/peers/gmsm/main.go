// The gmsm peer: prints the best rate of the named work.
package main

import (
	"fmt"
	"log"
	"os"
	"runtime"
	"strconv"
	"time"
)

// Each case sets up, then returns the timed call and the operations or bytes that it does.
var cases = map[string]func() (func(int), float64){}

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}

func main() {
	if len(os.Args) != 3 || cases[os.Args[2]] == nil {
		log.Fatal("usage: gmsm SECONDS NAME")
	}
	runtime.GOMAXPROCS(1)
	operation, units := cases[os.Args[2]]()
	seconds := must(strconv.ParseFloat(os.Args[1], 64))
	best, number, calls := 0.0, 0, 1
	for began := time.Now(); best == 0 || time.Since(began).Seconds() < seconds; {
		start := time.Now()
		for range calls {
			operation(number)
			number++
		}
		if took := time.Since(start).Seconds(); took < 5e-4 {
			calls *= 2
		} else {
			best = max(best, float64(calls)/took)
		}
	}
	fmt.Printf("%.0f\n", best*units)
}
