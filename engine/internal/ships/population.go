package ships

// A population is the live cells of some ships, at every time.
type population struct {
	steady int64                  // of the ships, such as gliders, that have as many in each phase
	cycles [maxPeriod + 1][]int64 // of the others, by period and then by time modulo that
	varies bool                   // there are cycles
}

// add counts a ship so many times.
func (p *population) add(f flight, times int64) {
	phases := f.kind.phases
	least := phases[0].Population()
	for _, sprite := range phases {
		least = min(least, sprite.Population())
	}
	p.steady += times * int64(least)
	period := int64(len(phases))
	for phase, sprite := range phases {
		more := int64(sprite.Population() - least)
		if more == 0 {
			continue
		}
		if p.cycles[period] == nil {
			p.cycles[period] = make([]int64, period)
			p.varies = true
		}
		p.cycles[period][((f.start+int64(phase))%period+period)%period] += times * more
	}
}

// addTo adds to each element the population at its time, the first being that at from.
func (p *population) addTo(populations []int64, from int64) {
	for i := range populations {
		populations[i] += p.steady
	}
	for period := 1; p.varies && period <= maxPeriod; period++ {
		cycle := p.cycles[period]
		if cycle == nil {
			continue
		}
		phase := int(from % int64(period))
		for i := range populations {
			populations[i] += cycle[phase]
			phase++
			if phase == period {
				phase = 0
			}
		}
	}
}

// Population returns the live cells of the ships in flight.
func (f *Fleet) Population() int64 {
	var population [1]int64
	f.population.addTo(population[:], f.now)
	return population[0]
}

// Advance moves the ships on by a generation for each element of populations, and
// adds their live cells to it. They must be safe for so many.
func (f *Fleet) Advance(populations []int64) {
	if f.ships > 0 {
		f.population.addTo(populations, f.now+1)
	}
	f.now += int64(len(populations))
}
