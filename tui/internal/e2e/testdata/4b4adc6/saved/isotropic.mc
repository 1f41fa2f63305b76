[M2] (lifeline)
#R B34kz5e7c/S23-a4ityz5k
#G 31
#N Café 界
#O The Lifeline project
#C An R-pentomino.
#C A second line.
$$....**$.....**$.....**$.......*$.....**$.....**$
4 0 0 1 0
5 0 0 0 2
6 0 0 0 3
....**$
$$....*$..**.**$.***.***$.*.....*$
4 5 6 0 0
5 0 7 0 0
6 0 8 0 0
7 4 0 9 0
