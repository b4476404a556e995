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
 E  c_e_flow(6)_
 E  c_e_flow(7)_
 E  c_e_flow(8)_
 L  c_u_surrogate(0)_
 L  c_u_surrogate(1)_
 L  c_u_surrogate(2)_
 L  c_u_surrogate(3)_
COLUMNS
     w(0) c_e_flow(0)_ 0.097500000000000031
     w(0) c_e_flow(1)_ -0.02375
     w(0) c_e_flow(3)_ -0.02375
     w(0) c_u_surrogate(0)_ -2.9506154422245285
     w(0) c_u_surrogate(1)_ -5.864496857941587
     w(0) c_u_surrogate(2)_ -5.8644968579415853
     w(0) c_u_surrogate(3)_ -4.1728003757414145
     w(1) c_e_flow(0)_ 0.95250000000000001
     w(1) c_e_flow(1)_ -0.87875000000000003
     w(1) c_e_flow(3)_ -0.02375
     w(1) c_u_surrogate(0)_ -4.1728003757414163
     w(1) c_u_surrogate(1)_ -4.1468254964976969
     w(1) c_u_surrogate(2)_ -5.8644968579415853
     w(1) c_u_surrogate(3)_ -4.1728003757414145
     w(2) c_e_flow(0)_ 0.95250000000000001
     w(2) c_e_flow(1)_ -0.02375
     w(2) c_e_flow(3)_ -0.87875000000000003
     w(2) c_u_surrogate(0)_ -4.1728003757414163
     w(2) c_u_surrogate(1)_ -5.864496857941587
     w(2) c_u_surrogate(2)_ -4.1468254964976961
     w(2) c_u_surrogate(3)_ -4.1728003757414145
     w(3) c_e_flow(0)_ 0.097500000000000031
     w(3) c_e_flow(1)_ -0.02375
     w(3) c_e_flow(3)_ -0.02375
     w(3) c_u_surrogate(0)_ -4.1728003757414163
     w(3) c_u_surrogate(1)_ -5.864496857941587
     w(3) c_u_surrogate(2)_ -5.8644968579415853
     w(3) c_u_surrogate(3)_ -2.9506154422245281
     w(4) c_e_flow(0)_ -0.02375
     w(4) c_e_flow(1)_ 0.12124999999999997
     w(4) c_e_flow(2)_ -0.02375
     w(4) c_e_flow(4)_ -0.02375
     w(4) c_u_surrogate(0)_ -3.7256702464078182
     w(4) c_u_surrogate(1)_ -6.1931747497749141
     w(4) c_u_surrogate(2)_ -8.5348334500013419
     w(4) c_u_surrogate(3)_ -6.6681741487650221
     w(5) c_e_flow(0)_ -0.02375
     w(5) c_e_flow(1)_ 0.97624999999999995
     w(5) c_e_flow(2)_ -0.87875000000000003
     w(5) c_e_flow(4)_ -0.02375
     w(5) c_u_surrogate(0)_ -5.268893391399847
     w(5) c_u_surrogate(1)_ -4.379235862639141
     w(5) c_u_surrogate(2)_ -8.5348334500013419
     w(5) c_u_surrogate(3)_ -6.6681741487650221
     w(6) c_e_flow(0)_ -0.02375
     w(6) c_e_flow(1)_ 0.97624999999999995
     w(6) c_e_flow(2)_ -0.02375
     w(6) c_e_flow(4)_ -0.87875000000000003
     w(6) c_u_surrogate(0)_ -5.268893391399847
     w(6) c_u_surrogate(1)_ -6.1931747497749141
     w(6) c_u_surrogate(2)_ -6.0350386087937258
     w(6) c_u_surrogate(3)_ -6.6681741487650221
     w(7) c_e_flow(0)_ -0.87875000000000003
     w(7) c_e_flow(1)_ 0.97624999999999995
     w(7) c_e_flow(2)_ -0.02375
     w(7) c_e_flow(4)_ -0.02375
     w(7) c_u_surrogate(0)_ -5.268893391399847
     w(7) c_u_surrogate(1)_ -6.1931747497749141
     w(7) c_u_surrogate(2)_ -8.5348334500013419
     w(7) c_u_surrogate(3)_ -4.7151111587245813
     w(8) c_e_flow(1)_ -0.02375
     w(8) c_e_flow(2)_ 0.097500000000000031
     w(8) c_e_flow(5)_ -0.02375
     w(8) c_u_surrogate(0)_ -4.2506082565251466
     w(8) c_u_surrogate(1)_ -5.3779566227655362
     w(8) c_u_surrogate(2)_ -10.502256257217782
     w(8) c_u_surrogate(3)_ -10.100064876901127
     w(9) c_e_flow(1)_ -0.02375
     w(9) c_e_flow(2)_ 0.097500000000000031
     w(9) c_e_flow(5)_ -0.02375
     w(9) c_u_surrogate(0)_ -6.0112678447129184
     w(9) c_u_surrogate(1)_ -3.8027895968846144
     w(9) c_u_surrogate(2)_ -10.502256257217782
     w(9) c_u_surrogate(3)_ -10.100064876901127
     w(10) c_e_flow(1)_ -0.02375
     w(10) c_e_flow(2)_ 0.95250000000000001
     w(10) c_e_flow(5)_ -0.87875000000000003
     w(10) c_u_surrogate(0)_ -6.0112678447129184
     w(10) c_u_surrogate(1)_ -5.3779566227655362
     w(10) c_u_surrogate(2)_ -7.4262166172375448
     w(10) c_u_surrogate(3)_ -10.100064876901127
     w(11) c_e_flow(1)_ -0.87875000000000003
     w(11) c_e_flow(2)_ 0.95250000000000001
     w(11) c_e_flow(5)_ -0.02375
     w(11) c_u_surrogate(0)_ -6.0112678447129184
     w(11) c_u_surrogate(1)_ -5.3779566227655362
     w(11) c_u_surrogate(2)_ -10.502256257217782
     w(11) c_u_surrogate(3)_ -7.1418243648808595
     w(12) c_e_flow(0)_ -0.87875000000000003
     w(12) c_e_flow(3)_ 0.97624999999999995
     w(12) c_e_flow(4)_ -0.02375
     w(12) c_e_flow(6)_ -0.02375
     w(12) c_u_surrogate(0)_ -4.7151111587245813
     w(12) c_u_surrogate(1)_ -8.5348334500013436
     w(12) c_u_surrogate(2)_ -6.1931747497749132
     w(12) c_u_surrogate(3)_ -5.268893391399847
     w(13) c_e_flow(0)_ -0.02375
     w(13) c_e_flow(3)_ 0.97624999999999995
     w(13) c_e_flow(4)_ -0.87875000000000003
     w(13) c_e_flow(6)_ -0.02375
     w(13) c_u_surrogate(0)_ -6.6681741487650221
     w(13) c_u_surrogate(1)_ -6.0350386087937267
     w(13) c_u_surrogate(2)_ -6.1931747497749132
     w(13) c_u_surrogate(3)_ -5.268893391399847
     w(14) c_e_flow(0)_ -0.02375
     w(14) c_e_flow(3)_ 0.97624999999999995
     w(14) c_e_flow(4)_ -0.02375
     w(14) c_e_flow(6)_ -0.87875000000000003
     w(14) c_u_surrogate(0)_ -6.6681741487650221
     w(14) c_u_surrogate(1)_ -8.5348334500013436
     w(14) c_u_surrogate(2)_ -4.3792358626391401
     w(14) c_u_surrogate(3)_ -5.268893391399847
     w(15) c_e_flow(0)_ -0.02375
     w(15) c_e_flow(3)_ 0.12124999999999997
     w(15) c_e_flow(4)_ -0.02375
     w(15) c_e_flow(6)_ -0.02375
     w(15) c_u_surrogate(0)_ -6.6681741487650221
     w(15) c_u_surrogate(1)_ -8.5348334500013436
     w(15) c_u_surrogate(2)_ -6.1931747497749132
     w(15) c_u_surrogate(3)_ -3.7256702464078182
     w(16) c_e_flow(1)_ -0.87875000000000003
     w(16) c_e_flow(3)_ -0.02375
     w(16) c_e_flow(4)_ 1
     w(16) c_e_flow(5)_ -0.02375
     w(16) c_e_flow(7)_ -0.02375
     w(16) c_u_surrogate(0)_ -5.3995421292306967
     w(16) c_u_surrogate(1)_ -7.3284046381688652
     w(16) c_u_surrogate(2)_ -7.3284046381688652
     w(16) c_u_surrogate(3)_ -7.6361057097629521
     w(17) c_e_flow(1)_ -0.02375
     w(17) c_e_flow(3)_ -0.02375
     w(17) c_e_flow(4)_ 1
     w(17) c_e_flow(5)_ -0.87875000000000003
     w(17) c_e_flow(7)_ -0.02375
     w(17) c_u_surrogate(0)_ -7.6361057097629503
     w(17) c_u_surrogate(1)_ -5.1819646149281517
     w(17) c_u_surrogate(2)_ -7.3284046381688652
     w(17) c_u_surrogate(3)_ -7.6361057097629521
     w(18) c_e_flow(1)_ -0.02375
     w(18) c_e_flow(3)_ -0.02375
     w(18) c_e_flow(4)_ 1
     w(18) c_e_flow(5)_ -0.02375
     w(18) c_e_flow(7)_ -0.87875000000000003
     w(18) c_u_surrogate(0)_ -7.6361057097629503
     w(18) c_u_surrogate(1)_ -7.3284046381688652
     w(18) c_u_surrogate(2)_ -5.1819646149281517
     w(18) c_u_surrogate(3)_ -7.6361057097629521
     w(19) c_e_flow(1)_ -0.02375
     w(19) c_e_flow(3)_ -0.87875000000000003
     w(19) c_e_flow(4)_ 1
     w(19) c_e_flow(5)_ -0.02375
     w(19) c_e_flow(7)_ -0.02375
     w(19) c_u_surrogate(0)_ -7.6361057097629503
     w(19) c_u_surrogate(1)_ -7.3284046381688652
     w(19) c_u_surrogate(2)_ -7.3284046381688652
     w(19) c_u_surrogate(3)_ -5.3995421292306984
     w(20) c_e_flow(2)_ -0.87875000000000003
     w(20) c_e_flow(4)_ -0.02375
     w(20) c_e_flow(5)_ 0.97624999999999995
     w(20) c_e_flow(8)_ -0.02375
     w(20) c_u_surrogate(0)_ -5.9604890810306035
     w(20) c_u_surrogate(1)_ -5.8658371083370735
     w(20) c_u_surrogate(2)_ -8.2497821832968032
     w(20) c_u_surrogate(3)_ -11.016328227852553
     w(21) c_e_flow(2)_ -0.02375
     w(21) c_e_flow(4)_ -0.02375
     w(21) c_e_flow(5)_ 0.12124999999999997
     w(21) c_e_flow(8)_ -0.02375
     w(21) c_u_surrogate(0)_ -8.4294044967702266
     w(21) c_u_surrogate(1)_ -4.1477731966408342
     w(21) c_u_surrogate(2)_ -8.2497821832968032
     w(21) c_u_surrogate(3)_ -11.016328227852553
     w(22) c_e_flow(2)_ -0.02375
     w(22) c_e_flow(4)_ -0.02375
     w(22) c_e_flow(5)_ 0.97624999999999995
     w(22) c_e_flow(8)_ -0.87875000000000003
     w(22) c_u_surrogate(0)_ -8.4294044967702266
     w(22) c_u_surrogate(1)_ -5.8658371083370735
     w(22) c_u_surrogate(2)_ -5.83347692512113
     w(22) c_u_surrogate(3)_ -11.016328227852553
     w(23) c_e_flow(2)_ -0.02375
     w(23) c_e_flow(4)_ -0.87875000000000003
     w(23) c_e_flow(5)_ 0.97624999999999995
     w(23) c_e_flow(8)_ -0.02375
     w(23) c_u_surrogate(0)_ -8.4294044967702266
     w(23) c_u_surrogate(1)_ -5.8658371083370735
     w(23) c_u_surrogate(2)_ -8.2497821832968032
     w(23) c_u_surrogate(3)_ -7.7897203936913213
     w(24) c_e_flow(3)_ -0.87875000000000003
     w(24) c_e_flow(6)_ 0.95250000000000001
     w(24) c_e_flow(7)_ -0.02375
     w(24) c_u_surrogate(0)_ -7.1418243648808586
     w(24) c_u_surrogate(1)_ -10.502256257217782
     w(24) c_u_surrogate(2)_ -5.3779566227655362
     w(24) c_u_surrogate(3)_ -6.0112678447129193
     w(25) c_e_flow(3)_ -0.02375
     w(25) c_e_flow(6)_ 0.95250000000000001
     w(25) c_e_flow(7)_ -0.87875000000000003
     w(25) c_u_surrogate(0)_ -10.100064876901126
     w(25) c_u_surrogate(1)_ -7.426216617237543
     w(25) c_u_surrogate(2)_ -5.3779566227655362
     w(25) c_u_surrogate(3)_ -6.0112678447129193
     w(26) c_e_flow(3)_ -0.02375
     w(26) c_e_flow(6)_ 0.097500000000000031
     w(26) c_e_flow(7)_ -0.02375
     w(26) c_u_surrogate(0)_ -10.100064876901126
     w(26) c_u_surrogate(1)_ -10.502256257217782
     w(26) c_u_surrogate(2)_ -3.8027895968846144
     w(26) c_u_surrogate(3)_ -6.0112678447129193
     w(27) c_e_flow(3)_ -0.02375
     w(27) c_e_flow(6)_ 0.097500000000000031
     w(27) c_e_flow(7)_ -0.02375
     w(27) c_u_surrogate(0)_ -10.100064876901126
     w(27) c_u_surrogate(1)_ -10.502256257217782
     w(27) c_u_surrogate(2)_ -5.3779566227655362
     w(27) c_u_surrogate(3)_ -4.2506082565251475
     w(28) c_e_flow(4)_ -0.87875000000000003
     w(28) c_e_flow(6)_ -0.02375
     w(28) c_e_flow(7)_ 0.97624999999999995
     w(28) c_e_flow(8)_ -0.02375
     w(28) c_u_surrogate(0)_ -7.7897203936913213
     w(28) c_u_surrogate(1)_ -8.2497821832968015
     w(28) c_u_surrogate(2)_ -5.8658371083370735
     w(28) c_u_surrogate(3)_ -8.4294044967702266
     w(29) c_e_flow(4)_ -0.02375
     w(29) c_e_flow(6)_ -0.02375
     w(29) c_e_flow(7)_ 0.97624999999999995
     w(29) c_e_flow(8)_ -0.87875000000000003
     w(29) c_u_surrogate(0)_ -11.016328227852551
     w(29) c_u_surrogate(1)_ -5.83347692512113
     w(29) c_u_surrogate(2)_ -5.8658371083370735
     w(29) c_u_surrogate(3)_ -8.4294044967702266
     w(30) c_e_flow(4)_ -0.02375
     w(30) c_e_flow(6)_ -0.02375
     w(30) c_e_flow(7)_ 0.12124999999999997
     w(30) c_e_flow(8)_ -0.02375
     w(30) c_u_surrogate(0)_ -11.016328227852551
     w(30) c_u_surrogate(1)_ -8.2497821832968015
     w(30) c_u_surrogate(2)_ -4.1477731966408342
     w(30) c_u_surrogate(3)_ -8.4294044967702266
     w(31) c_e_flow(4)_ -0.02375
     w(31) c_e_flow(6)_ -0.87875000000000003
     w(31) c_e_flow(7)_ 0.97624999999999995
     w(31) c_e_flow(8)_ -0.02375
     w(31) c_u_surrogate(0)_ -11.016328227852551
     w(31) c_u_surrogate(1)_ -8.2497821832968015
     w(31) c_u_surrogate(2)_ -5.8658371083370735
     w(31) c_u_surrogate(3)_ -5.9604890810306053
     w(32) c_e_flow(5)_ -0.87875000000000003
     w(32) c_e_flow(7)_ -0.02375
     w(32) c_e_flow(8)_ 0.95250000000000001
     w(32) c_u_surrogate(0)_ -8.3811601290499222
     w(32) c_u_surrogate(1)_ -6.3112047174005808
     w(32) c_u_surrogate(2)_ -6.3112047174005816
     w(32) c_u_surrogate(3)_ -11.852750322923042
     w(33) c_e_flow(5)_ -0.02375
     w(33) c_e_flow(7)_ -0.02375
     w(33) c_e_flow(8)_ 0.097500000000000031
     w(33) c_u_surrogate(0)_ -11.85275032292304
     w(33) c_u_surrogate(1)_ -4.4626956531304787
     w(33) c_u_surrogate(2)_ -6.3112047174005816
     w(33) c_u_surrogate(3)_ -11.852750322923042
     w(34) c_e_flow(5)_ -0.02375
     w(34) c_e_flow(7)_ -0.02375
     w(34) c_e_flow(8)_ 0.097500000000000031
     w(34) c_u_surrogate(0)_ -11.85275032292304
     w(34) c_u_surrogate(1)_ -6.3112047174005808
     w(34) c_u_surrogate(2)_ -4.4626956531304796
     w(34) c_u_surrogate(3)_ -11.852750322923042
     w(35) c_e_flow(5)_ -0.02375
     w(35) c_e_flow(7)_ -0.87875000000000003
     w(35) c_e_flow(8)_ 0.95250000000000001
     w(35) c_u_surrogate(0)_ -11.85275032292304
     w(35) c_u_surrogate(1)_ -6.3112047174005808
     w(35) c_u_surrogate(2)_ -6.3112047174005816
     w(35) c_u_surrogate(3)_ -8.381160129049924
     z worst_case 1
     z c_u_surrogate(0)_ 1
     z c_u_surrogate(1)_ 1
     z c_u_surrogate(2)_ 1
     z c_u_surrogate(3)_ 1
RHS
     RHS c_e_flow(0)_ 0.050000000000000044
     RHS c_e_flow(1)_ 0
     RHS c_e_flow(2)_ 0
     RHS c_e_flow(3)_ 0
     RHS c_e_flow(4)_ 0
     RHS c_e_flow(5)_ 0
     RHS c_e_flow(6)_ 0
     RHS c_e_flow(7)_ 0
     RHS c_e_flow(8)_ 0
     RHS c_u_surrogate(0)_ 0
     RHS c_u_surrogate(1)_ 0
     RHS c_u_surrogate(2)_ 0
     RHS c_u_surrogate(3)_ 0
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
 LO BOUND w(16) 0
 LO BOUND w(17) 0
 LO BOUND w(18) 0
 LO BOUND w(19) 0
 LO BOUND w(20) 0
 LO BOUND w(21) 0
 LO BOUND w(22) 0
 LO BOUND w(23) 0
 LO BOUND w(24) 0
 LO BOUND w(25) 0
 LO BOUND w(26) 0
 LO BOUND w(27) 0
 LO BOUND w(28) 0
 LO BOUND w(29) 0
 LO BOUND w(30) 0
 LO BOUND w(31) 0
 LO BOUND w(32) 0
 LO BOUND w(33) 0
 LO BOUND w(34) 0
 LO BOUND w(35) 0
 FR BOUND z
ENDATA
