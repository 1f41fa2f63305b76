[M2] (lifeline)
#R MAPARYXfhZofugWaH7oaIDogBZofuhogOiAaIDogIAAgAAWaH7oaIDogGiA6ICAAIAAaIDogIAAgACAAIAAAAAAAQ
#G 31
#N Café 界
#O The Lifeline project
#C An R-pentomino.
#C A second line.
$$$.......*$.......*$.......*$
4 0 0 0 1
$$.**$*..*$..***$....*$*****$..**$
$$$$$$.**$.*.*$
4 0 0 3 4
5 0 0 2 5
6 0 0 0 6
.*.*$..*$
4 0 8 0 0
5 0 9 0 0
6 0 10 0 0
7 7 0 11 0
