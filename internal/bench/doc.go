// Package bench measures the built binary against a private Dovecot, beside isync and mu.
// It holds only benchmarks; docs/performance.md says how to run them.
package bench
