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
     w(0) w(0) -4.4733845453674981
     w(1) w(1) -5.4468522206984309
     w(2) w(2) -16.194657591241953
     w(3) w(3) -6.7763670452694678
     w(4) w(4) -27.062998858065495
     w(5) w(5) -7.4349376686929878
     w(6) w(6) -49.42085282397565
     w(7) w(7) -11.169529853319116
     w(8) w(8) -66.850007872712595
     w(9) w(9) -15.351021727601202
     w(10) w(10) -106.61753046480177
     w(11) w(11) -77.833982532483262
ENDATA
