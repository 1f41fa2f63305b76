package engine

// Check returns the error that New would give for an empty universe of this
// topology, without allocating it.
func Check(topology Topology, options Options) error {
	if err := topology.check(); err != nil {
		return err
	}
	k, err := options.kernel()
	if err != nil || !topology.Finite() {
		return err
	}
	need := gridMemory(topology, &k)
	switch {
	case need > options.maxMemory():
		return &MemoryError{need, options.maxMemory()}
	case need/tileMemory(&k) > int64(maxTiles(&k)):
		return errTooManyCells
	}
	return nil
}
