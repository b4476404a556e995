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
 L  c_u_divergence(0)_
COLUMNS
     w(0) c_e_flow(0)_ 0.097500000000000031
     w(0) c_e_flow(1)_ -0.02375
     w(0) c_e_flow(2)_ -0.02375
     w(1) c_e_flow(0)_ 0.95250000000000001
     w(1) c_e_flow(1)_ -0.87875000000000003
     w(1) c_e_flow(2)_ -0.02375
     w(2) c_e_flow(0)_ 0.95250000000000001
     w(2) c_e_flow(1)_ -0.02375
     w(2) c_e_flow(2)_ -0.87875000000000003
     w(3) c_e_flow(0)_ 0.097500000000000031
     w(3) c_e_flow(1)_ -0.02375
     w(3) c_e_flow(2)_ -0.02375
     w(4) c_e_flow(0)_ -0.02375
     w(4) c_e_flow(1)_ 0.097500000000000031
     w(4) c_e_flow(3)_ -0.02375
     w(5) c_e_flow(0)_ -0.02375
     w(5) c_e_flow(1)_ 0.097500000000000031
     w(5) c_e_flow(3)_ -0.02375
     w(6) c_e_flow(0)_ -0.02375
     w(6) c_e_flow(1)_ 0.95250000000000001
     w(6) c_e_flow(3)_ -0.87875000000000003
     w(7) c_e_flow(0)_ -0.87875000000000003
     w(7) c_e_flow(1)_ 0.95250000000000001
     w(7) c_e_flow(3)_ -0.02375
     w(8) c_e_flow(0)_ -0.87875000000000003
     w(8) c_e_flow(2)_ 0.95250000000000001
     w(8) c_e_flow(3)_ -0.02375
     w(9) c_e_flow(0)_ -0.02375
     w(9) c_e_flow(2)_ 0.95250000000000001
     w(9) c_e_flow(3)_ -0.87875000000000003
     w(10) c_e_flow(0)_ -0.02375
     w(10) c_e_flow(2)_ 0.097500000000000031
     w(10) c_e_flow(3)_ -0.02375
     w(11) c_e_flow(0)_ -0.02375
     w(11) c_e_flow(2)_ 0.097500000000000031
     w(11) c_e_flow(3)_ -0.02375
     w(12) c_e_flow(1)_ -0.87875000000000003
     w(12) c_e_flow(2)_ -0.02375
     w(12) c_e_flow(3)_ 0.95250000000000001
     w(13) c_e_flow(1)_ -0.02375
     w(13) c_e_flow(2)_ -0.02375
     w(13) c_e_flow(3)_ 0.097500000000000031
     w(14) c_e_flow(1)_ -0.02375
     w(14) c_e_flow(2)_ -0.02375
     w(14) c_e_flow(3)_ 0.097500000000000031
     w(15) c_e_flow(1)_ -0.02375
     w(15) c_e_flow(2)_ -0.87875000000000003
     w(15) c_e_flow(3)_ 0.95250000000000001
     z worst_case 1
     z c_u_divergence(0)_ 1
RHS
     RHS c_e_flow(0)_ 0.050000000000000044
     RHS c_e_flow(1)_ 0
     RHS c_e_flow(2)_ 0
     RHS c_e_flow(3)_ 0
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
 LO BOUND w(12) 0
 LO BOUND w(13) 0
 LO BOUND w(14) 0
 LO BOUND w(15) 0
 FR BOUND z
QCMATRIX    c_u_divergence(0)_
     w(0) w(0) -12.898272552783109
     w(1) w(1) -12.898272552783109
     w(2) w(2) -12.898272552783109
     w(3) w(3) -12.898272552783109
     w(4) w(4) -16.842105263157901
     w(5) w(5) -16.842105263157901
     w(6) w(6) -16.842105263157901
     w(7) w(7) -16.842105263157901
     w(8) w(8) -16.842105263157894
     w(9) w(9) -16.842105263157894
     w(10) w(10) -16.842105263157894
     w(11) w(11) -16.842105263157894
     w(12) w(12) -18.614958448753466
     w(13) w(13) -18.614958448753466
     w(14) w(14) -18.614958448753466
     w(15) w(15) -18.614958448753466
ENDATA
