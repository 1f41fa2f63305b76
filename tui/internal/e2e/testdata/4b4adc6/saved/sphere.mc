[M2] (lifeline)
#R B3/S23:S12
#G 31
#N Café 界
#O The Lifeline project
#C An R-pentomino.
#C A second line.
$$....*.**$...*..**$
4 0 0 0 1
5 0 0 0 2
6 0 0 0 3
$$*$*$
4 0 0 5 0
5 0 0 6 0
6 0 0 7 0
7 4 8 0 0
