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
 L  c_u_divergence(1)_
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
     z c_u_divergence(1)_ 1
RHS
     RHS c_e_flow(0)_ 0
     RHS c_e_flow(1)_ 0.025000000000000022
     RHS c_e_flow(2)_ 0.025000000000000022
     RHS c_e_flow(3)_ 0
     RHS c_e_flow(4)_ 0
     RHS c_e_flow(5)_ 0
     RHS c_u_divergence(0)_ 0
     RHS c_u_divergence(1)_ 0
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
     w(0) w(0) -3.1466761658159932
     w(1) w(1) -3.1466761658159932
     w(2) w(2) -8.5409781643576945
     w(3) w(3) -8.5409781643576945
     w(4) w(4) -20.151815782991882
     w(5) w(5) -20.151815782991882
     w(6) w(6) -82.983900704836159
     w(7) w(7) -82.983900704836159
     w(8) w(8) -338.2301721378077
     w(9) w(9) -338.2301721378077
     w(10) w(10) -2035.3148954959308
     w(11) w(11) -2035.3148954959308
QCMATRIX    c_u_divergence(1)_
     w(0) w(0) -297.01041290882551
     w(1) w(1) -15.632126995201356
     w(2) w(2) -127.55474474884087
     w(3) w(3) -6.7134076183600522
     w(4) w(4) -96.130303920414633
     w(5) w(5) -5.0594896800218274
     w(6) w(6) -98.607698295336903
     w(7) w(7) -5.1898788576493162
     w(8) w(8) -75.139828278373557
     w(9) w(9) -3.9547278041249276
     w(10) w(10) -202.3849299058316
     w(11) w(11) -10.65183841609641
ENDATA
