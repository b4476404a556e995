* Source:     Pyomo MPS Writer
* Format:     Free MPS
*
NAME exact_qcqp
OBJSENSE
 MAX
ROWS
 N  worst_case
 E  c_e_flow(0)_
 L  c_u_divergence(0)_
 L  c_u_divergence(1)_
 L  c_u_divergence(2)_
 L  c_u_divergence(3)_
 L  c_u_divergence(4)_
 L  c_u_divergence(5)_
 L  c_u_divergence(6)_
 L  c_u_divergence(7)_
COLUMNS
     w(0) c_e_flow(0)_ 0.099999999999999978
     w(1) c_e_flow(0)_ 0.099999999999999978
     z worst_case 1
     z c_u_divergence(0)_ 1
     z c_u_divergence(1)_ 1
     z c_u_divergence(2)_ 1
     z c_u_divergence(3)_ 1
     z c_u_divergence(4)_ 1
     z c_u_divergence(5)_ 1
     z c_u_divergence(6)_ 1
     z c_u_divergence(7)_ 1
RHS
     RHS c_e_flow(0)_ 0.099999999999999978
     RHS c_u_divergence(0)_ 0
     RHS c_u_divergence(1)_ 0
     RHS c_u_divergence(2)_ 0
     RHS c_u_divergence(3)_ 0
     RHS c_u_divergence(4)_ 0
     RHS c_u_divergence(5)_ 0
     RHS c_u_divergence(6)_ 0
     RHS c_u_divergence(7)_ 0
BOUNDS
 LO BOUND w(0) 0
 LO BOUND w(1) 0
 FR BOUND z
QCMATRIX    c_u_divergence(0)_
     w(0) w(0) -33.163437477526365
     w(1) w(1) -1.0310912041257634
QCMATRIX    c_u_divergence(1)_
     w(0) w(0) -8.5486321704130308
     w(1) w(1) -1.1324743314317942
QCMATRIX    c_u_divergence(2)_
     w(0) w(0) -4.0000000000000009
     w(1) w(1) -1.3333333333333333
QCMATRIX    c_u_divergence(3)_
     w(0) w(0) -2.4202766254612067
     w(1) w(1) -1.7040881910418471
QCMATRIX    c_u_divergence(4)_
     w(0) w(0) -1.7040881910418475
     w(1) w(1) -2.4202766254612063
QCMATRIX    c_u_divergence(5)_
     w(0) w(0) -1.3333333333333335
     w(1) w(1) -3.9999999999999982
QCMATRIX    c_u_divergence(6)_
     w(0) w(0) -1.1324743314317944
     w(1) w(1) -8.5486321704130184
QCMATRIX    c_u_divergence(7)_
     w(0) w(0) -1.0310912041257634
     w(1) w(1) -33.163437477526259
ENDATA
