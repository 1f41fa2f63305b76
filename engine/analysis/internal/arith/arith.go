// Package arith is the integer arithmetic of periods, shifts and hashes.
package arith

import (
	"iter"
	"math"
)

// Abs returns the magnitude of n.
func Abs(n int) int { return max(n, -n) }

// FloorMod returns n modulo a positive m, from 0 to m-1 also when n is negative.
func FloorMod[T int | int64](n, m T) T {
	n %= m
	if n < 0 {
		return n + m
	}
	return n
}

// FloorDiv returns n divided by a positive m, rounded down.
func FloorDiv[T int | int64](n, m T) T { return (n - FloorMod(n, m)) / m }

// GCD returns the greatest common divisor of two numbers that are not negative.
func GCD[T int | int64](a, b T) T {
	for b != 0 {
		a, b = b, a%b
	}
	return a
}

// Forever stands for a time too long to count.
const Forever = math.MaxInt64

// LCM returns the least common multiple of two positive numbers, or Forever if it overflows.
func LCM(a, b int64) int64 {
	if a == b {
		return a
	}
	if a == Forever || b == Forever {
		return Forever
	}
	return Product(a/GCD(a, b), b)
}

// Product multiplies two positive numbers, or returns Forever if that overflows.
func Product(a, b int64) int64 {
	if a > Forever/b {
		return Forever
	}
	return a * b
}

// PrimeFactors yields the prime factors of n, each as often as it divides n.
func PrimeFactors(n int64) iter.Seq[int64] {
	return func(yield func(int64) bool) {
		for prime := int64(2); prime <= n/prime; prime++ {
			for ; n%prime == 0; n /= prime {
				if !yield(prime) {
					return
				}
			}
		}
		if n > 1 {
			yield(n)
		}
	}
}
