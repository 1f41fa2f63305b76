[M2] (lifeline)
#R B3/S23
#G 30
#N Café 界
#O The Lifeline project
#C An R-pentomino.
#C A second line.
$$$$.......*$
4 0 0 0 1
$$.**$*.*$*.*$**$.*$
$..****$.**...*$.*...**$..**$$..***$.**$
4 0 0 3 4
5 0 0 2 5
6 0 0 0 6
7 7 0 0 0
