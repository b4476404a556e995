* Source:     Pyomo MPS Writer
* Format:     Free MPS
*
NAME exact_qcqp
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
 L  c_u_divergence(0)_
COLUMNS
     w(0) c_e_flow(0)_ 0.050000000000000044
     w(1) c_e_flow(0)_ 0.33500000000000008
     w(1) c_e_flow(1)_ -0.28499999999999998
     w(2) c_e_flow(0)_ -0.94999999999999996
     w(2) c_e_flow(1)_ 1
     w(3) c_e_flow(0)_ -0.095000000000000015
     w(3) c_e_flow(1)_ 0.42999999999999994
     w(3) c_e_flow(2)_ -0.28500000000000003
     w(4) c_e_flow(1)_ -0.94999999999999996
     w(4) c_e_flow(2)_ 1
     w(5) c_e_flow(1)_ -0.095000000000000015
     w(5) c_e_flow(2)_ 0.42999999999999994
     w(5) c_e_flow(3)_ -0.28500000000000003
     w(6) c_e_flow(2)_ -0.94999999999999996
     w(6) c_e_flow(3)_ 1
     w(7) c_e_flow(2)_ -0.095000000000000015
     w(7) c_e_flow(3)_ 0.42999999999999994
     w(7) c_e_flow(4)_ -0.28500000000000003
     w(8) c_e_flow(3)_ -0.94999999999999996
     w(8) c_e_flow(4)_ 1
     w(9) c_e_flow(3)_ -0.095000000000000015
     w(9) c_e_flow(4)_ 0.42999999999999994
     w(9) c_e_flow(5)_ -0.28500000000000003
     w(10) c_e_flow(4)_ -0.94999999999999996
     w(10) c_e_flow(5)_ 1
     w(11) c_e_flow(4)_ -0.66499999999999992
     w(11) c_e_flow(5)_ 0.71500000000000008
     z worst_case 1
     z c_u_divergence(0)_ 1
RHS
     RHS c_e_flow(0)_ 0
     RHS c_e_flow(1)_ 0.025000000000000022
     RHS c_e_flow(2)_ 0.025000000000000022
     RHS c_e_flow(3)_ 0
     RHS c_e_flow(4)_ 0
     RHS c_e_flow(5)_ 0
     RHS c_u_divergence(0)_ 0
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
QCMATRIX    c_u_divergence(0)_
     w(0) w(0) -3.1466761658159936
     w(1) w(1) -3.1466761658159936
     w(2) w(2) -8.5409781643576963
     w(3) w(3) -8.5409781643576963
     w(4) w(4) -20.151815782991882
     w(5) w(5) -20.151815782991882
     w(6) w(6) -82.983900704836188
     w(7) w(7) -82.983900704836188
     w(8) w(8) -338.23017213780781
     w(9) w(9) -338.23017213780781
     w(10) w(10) -2035.3148954959313
     w(11) w(11) -2035.3148954959313
ENDATA
