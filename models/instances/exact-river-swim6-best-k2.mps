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
     w(0) w(0) -8.9771155257855586
     w(1) w(1) -9.325660785922306
     w(2) w(2) -48.500296008023
     w(3) w(3) -4.3369893858240074
     w(4) w(4) -20.442225545538097
     w(5) w(5) -5.3574619759337629
     w(6) w(6) -35.646843198268428
     w(7) w(7) -8.0398612458967644
     w(8) w(8) -48.122930036608665
     w(9) w(9) -11.04838076224892
     w(10) w(10) -76.734595438573479
     w(11) w(11) -56.018223354635495
QCMATRIX    c_u_divergence(1)_
     w(0) w(0) -3.2135765682967579
     w(1) w(1) -4.0329778054910665
     w(2) w(2) -10.63126898834782
     w(3) w(3) -10.253509295701591
     w(4) w(4) -29.525583462840192
     w(5) w(5) -11.647670098604017
     w(6) w(6) -74.046276685364404
     w(7) w(7) -18.407246926635409
     w(8) w(8) -109.54981313722357
     w(9) w(9) -25.502221418334493
     w(10) w(10) -177.12842479344846
     w(11) w(11) -129.29766015656244
ENDATA
