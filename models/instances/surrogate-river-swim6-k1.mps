* Source:     Pyomo MPS Writer
* Format:     Free MPS
*
NAME lp_surrogate
OBJSENSE
 MAX
ROWS
 N  worst_case
 E  c_e_flow(0)_
 E  c_e_flow(1)_
 E  c_e_flow(2)_
 E  c_e_flow(3)_
 E  c_e_flow(4)_
 E  c_e_flow(5)_
 L  c_u_surrogate(0)_
COLUMNS
     w(0) c_e_flow(0)_ 0.050000000000000044
     w(0) c_u_surrogate(0)_ -1.7738873035838534
     w(1) c_e_flow(0)_ 0.33500000000000008
     w(1) c_e_flow(1)_ -0.28499999999999998
     w(1) c_u_surrogate(0)_ -1.7738873035838534
     w(2) c_e_flow(0)_ -0.94999999999999996
     w(2) c_e_flow(1)_ 1
     w(2) c_u_surrogate(0)_ -2.9224951949246547
     w(3) c_e_flow(0)_ -0.095000000000000015
     w(3) c_e_flow(1)_ 0.42999999999999994
     w(3) c_e_flow(2)_ -0.28500000000000003
     w(3) c_u_surrogate(0)_ -2.9224951949246547
     w(4) c_e_flow(1)_ -0.94999999999999996
     w(4) c_e_flow(2)_ 1
     w(4) c_u_surrogate(0)_ -4.489077386612073
     w(5) c_e_flow(1)_ -0.095000000000000015
     w(5) c_e_flow(2)_ 0.42999999999999994
     w(5) c_e_flow(3)_ -0.28500000000000003
     w(5) c_u_surrogate(0)_ -4.489077386612073
     w(6) c_e_flow(2)_ -0.94999999999999996
     w(6) c_e_flow(3)_ 1
     w(6) c_u_surrogate(0)_ -9.1095499726845013
     w(7) c_e_flow(2)_ -0.095000000000000015
     w(7) c_e_flow(3)_ 0.42999999999999994
     w(7) c_e_flow(4)_ -0.28500000000000003
     w(7) c_u_surrogate(0)_ -9.1095499726845013
     w(8) c_e_flow(3)_ -0.94999999999999996
     w(8) c_e_flow(4)_ 1
     w(8) c_u_surrogate(0)_ -18.391035102402686
     w(9) c_e_flow(3)_ -0.095000000000000015
     w(9) c_e_flow(4)_ 0.42999999999999994
     w(9) c_e_flow(5)_ -0.28500000000000003
     w(9) c_u_surrogate(0)_ -18.391035102402686
     w(10) c_e_flow(4)_ -0.94999999999999996
     w(10) c_e_flow(5)_ 1
     w(10) c_u_surrogate(0)_ -45.114464371151868
     w(11) c_e_flow(4)_ -0.66499999999999992
     w(11) c_e_flow(5)_ 0.71500000000000008
     w(11) c_u_surrogate(0)_ -45.114464371151868
     z worst_case 1
     z c_u_surrogate(0)_ 1
RHS
     RHS c_e_flow(0)_ 0
     RHS c_e_flow(1)_ 0.025000000000000022
     RHS c_e_flow(2)_ 0.025000000000000022
     RHS c_e_flow(3)_ 0
     RHS c_e_flow(4)_ 0
     RHS c_e_flow(5)_ 0
     RHS c_u_surrogate(0)_ 0
BOUNDS
 LO BOUND w(0) 0
 LO BOUND w(1) 0
 LO BOUND w(2) 0
 LO BOUND w(3) 0
 LO BOUND w(4) 0
 LO BOUND w(5) 0
 LO BOUND w(6) 0
 LO BOUND w(7) 0
 LO BOUND w(8) 0
 LO BOUND w(9) 0
 LO BOUND w(10) 0
 LO BOUND w(11) 0
 FR BOUND z
ENDATA
