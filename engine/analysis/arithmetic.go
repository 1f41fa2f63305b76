package analysis

import (
	"iter"
	"math"
)

func abs(n int) int { return max(n, -n) }

// floorMod returns n modulo a positive m, from 0 to m-1 also when n is negative.
func floorMod[T int | int64](n, m T) T {
	n %= m
	if n < 0 {
		return n + m
	}
	return n
}

// floorDiv returns n divided by a positive m, rounded down.
func floorDiv[T int | int64](n, m T) T { return (n - floorMod(n, m)) / m }

// gcd returns the greatest common divisor of two numbers that are not negative.
func gcd[T int | int64](a, b T) T {
	for b != 0 {
		a, b = b, a%b
	}
	return a
}

// forever stands for a time too long to count.
const forever = math.MaxInt64

// lcm returns the least common multiple of two positive numbers, or forever if it overflows.
func lcm(a, b int64) int64 {
	if a == b {
		return a
	}
	if a == forever || b == forever {
		return forever
	}
	return product(a/gcd(a, b), b)
}

// product multiplies two positive numbers, or returns forever if that overflows.
func product(a, b int64) int64 {
	if a > forever/b {
		return forever
	}
	return a * b
}

// primeFactors yields the prime factors of n, each as often as it divides n.
func primeFactors(n int64) iter.Seq[int64] {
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
