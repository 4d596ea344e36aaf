// Written by tools/fieldgen; change that and run `make generate`.
//! Montgomery arithmetic modulo 0xfffffffffffffffffffffffffffffffebaaedce6af48a03bbfd25e8cd0364141
//! on 9x29 limbs, with R = 2^261.
//!
//! Largest tight limbs: 0x1fffffff, 0x1fffffff, 0x1fffffff, 0x1fffffff, 0x1fffffff, 0x1fffffff, 0x1fffffff, 0x1fffffff, 0x1fffffd
//! Largest loose limbs: 0x406c8281, 0x5d25e8cb, 0x44501ddd, 0x5b739abb, 0x5fffd753, 0x5ffffffd, 0x5ffffffd, 0x5ffffffd, 0x3fffffb
//!
//! `add`, `sub` and `three_halves` take tight elements and give loose ones. `mul`,
//! `square` and `tighten` take loose and give tight. `sub_both` takes and gives tight.
#![allow(unused_parens, clippy::identity_op, clippy::unnecessary_cast)]

use crate::ct::opaque;
use crate::field::narrow::Radix29;

impl Radix29 for super::moduli::Secp256k1N {
    #[inline(always)]
    fn add(a: &[u32; 9], b: &[u32; 9]) -> [u32; 9] {
        [
            (u64::from(a[0]) + u64::from(b[0])) as u32,
            (u64::from(a[1]) + u64::from(b[1])) as u32,
            (u64::from(a[2]) + u64::from(b[2])) as u32,
            (u64::from(a[3]) + u64::from(b[3])) as u32,
            (u64::from(a[4]) + u64::from(b[4])) as u32,
            (u64::from(a[5]) + u64::from(b[5])) as u32,
            (u64::from(a[6]) + u64::from(b[6])) as u32,
            (u64::from(a[7]) + u64::from(b[7])) as u32,
            (u64::from(a[8]) + u64::from(b[8])) as u32,
        ]
    }
    #[inline(always)]
    fn sub(a: &[u32; 9], b: &[u32; 9]) -> [u32; 9] {
        [
            ((u64::from(a[0]) + 0x206c8282_u64) - u64::from(b[0])) as u32,
            ((u64::from(a[1]) + 0x3d25e8cc_u64) - u64::from(b[1])) as u32,
            ((u64::from(a[2]) + 0x24501dde_u64) - u64::from(b[2])) as u32,
            ((u64::from(a[3]) + 0x3b739abc_u64) - u64::from(b[3])) as u32,
            ((u64::from(a[4]) + 0x3fffd754_u64) - u64::from(b[4])) as u32,
            ((u64::from(a[5]) + 0x3ffffffe_u64) - u64::from(b[5])) as u32,
            ((u64::from(a[6]) + 0x3ffffffe_u64) - u64::from(b[6])) as u32,
            ((u64::from(a[7]) + 0x3ffffffe_u64) - u64::from(b[7])) as u32,
            ((u64::from(a[8]) + 0x1fffffe_u64) - u64::from(b[8])) as u32,
        ]
    }
    #[inline(always)]
    fn three_halves(a: &[u32; 9]) -> [u32; 9] {
        let v0 = (u64::from(a[0]) & 0x1);
        let v14 = (((u64::from(a[0]) + (u64::from(a[0]) >> 1)) + (opaque((v0 as u64).wrapping_neg()) as u64 & 0x81b20a1)) + ((u64::from(a[1]) & 0x1) << 28));
        let v62 = ((((u64::from(a[1]) + (u64::from(a[1]) >> 1)) + (opaque((v0 as u64).wrapping_neg()) as u64 & 0x1f497a33)) + ((u64::from(a[2]) & 0x1) << 28)) + (v14 >> 29));
        let v65 = ((((u64::from(a[2]) + (u64::from(a[2]) >> 1)) + (opaque((v0 as u64).wrapping_neg()) as u64 & 0x9140777)) + ((u64::from(a[3]) & 0x1) << 28)) + (v62 >> 29));
        let v68 = ((((u64::from(a[3]) + (u64::from(a[3]) >> 1)) + (opaque((v0 as u64).wrapping_neg()) as u64 & 0xedce6af)) + ((u64::from(a[4]) & 0x1) << 28)) + (v65 >> 29));
        let v71 = ((((u64::from(a[4]) + (u64::from(a[4]) >> 1)) + (opaque((v0 as u64).wrapping_neg()) as u64 & 0x1ffff5d5)) + ((u64::from(a[5]) & 0x1) << 28)) + (v68 >> 29));
        let v74 = ((((u64::from(a[5]) + (u64::from(a[5]) >> 1)) + (opaque((v0 as u64).wrapping_neg()) as u64 & 0x1fffffff)) + ((u64::from(a[6]) & 0x1) << 28)) + (v71 >> 29));
        let v77 = ((((u64::from(a[6]) + (u64::from(a[6]) >> 1)) + (opaque((v0 as u64).wrapping_neg()) as u64 & 0x1fffffff)) + ((u64::from(a[7]) & 0x1) << 28)) + (v74 >> 29));
        let v80 = ((((u64::from(a[7]) + (u64::from(a[7]) >> 1)) + (opaque((v0 as u64).wrapping_neg()) as u64 & 0x1fffffff)) + ((u64::from(a[8]) & 0x1) << 28)) + (v77 >> 29));
        [
            (v14 & 0x1fffffff) as u32,
            (v62 & 0x1fffffff) as u32,
            (v65 & 0x1fffffff) as u32,
            (v68 & 0x1fffffff) as u32,
            (v71 & 0x1fffffff) as u32,
            (v74 & 0x1fffffff) as u32,
            (v77 & 0x1fffffff) as u32,
            (v80 & 0x1fffffff) as u32,
            (((u64::from(a[8]) + (u64::from(a[8]) >> 1)) + (opaque((v0 as u64).wrapping_neg()) as u64 & 0x7fffff)) + (v80 >> 29)) as u32,
        ]
    }
    #[inline(always)]
    fn sub_both(a: &[u32; 9], b: &[u32; 9], c: &[u32; 9]) -> [u32; 9] {
        let v26 = (((u64::from(a[8]) + 0x3fffffd_u64) - u64::from(b[8])) - u64::from(c[8]));
        let v51 = (v26 >> 24);
        let v53 = ((((u64::from(a[0]) + 0x40d90504_u64) - u64::from(b[0])) - u64::from(c[0])) + v51 * 0xfc9bebf_u64);
        let v59 = (((((u64::from(a[1]) + 0x5a4bd198_u64) - u64::from(b[1])) - u64::from(c[1])) + v51 * 0x16d0b99_u64) + (v53 >> 29));
        let v62 = (((((u64::from(a[2]) + 0x48a03bbd_u64) - u64::from(b[2])) - u64::from(c[2])) + v51 * 0xdd7f110_u64) + (v59 >> 29));
        let v65 = (((((u64::from(a[3]) + 0x56e73578_u64) - u64::from(b[3])) - u64::from(c[3])) + v51 * 0x24632a1_u64) + (v62 >> 29));
        let v68 = (((((u64::from(a[4]) + 0x5fffaea9_u64) - u64::from(b[4])) - u64::from(c[4])) + v51 * 0x1455_u64) + (v65 >> 29));
        let v71 = ((((u64::from(a[5]) + 0x5ffffffd_u64) - u64::from(b[5])) - u64::from(c[5])) + (v68 >> 29));
        let v74 = ((((u64::from(a[6]) + 0x5ffffffd_u64) - u64::from(b[6])) - u64::from(c[6])) + (v71 >> 29));
        let v77 = ((((u64::from(a[7]) + 0x5ffffffd_u64) - u64::from(b[7])) - u64::from(c[7])) + (v74 >> 29));
        [
            (v53 & 0x1fffffff) as u32,
            (v59 & 0x1fffffff) as u32,
            (v62 & 0x1fffffff) as u32,
            (v65 & 0x1fffffff) as u32,
            (v68 & 0x1fffffff) as u32,
            (v71 & 0x1fffffff) as u32,
            (v74 & 0x1fffffff) as u32,
            (v77 & 0x1fffffff) as u32,
            ((v26 & 0xffffff) + (v77 >> 29)) as u32,
        ]
    }
    #[inline(never)]
    fn mul(a: &[u32; 9], b: &[u32; 9]) -> [u32; 9] {
        let v0 = (0xb054134_u64 + u64::from(a[0]) * u64::from(b[0]));
        let v81 = (v0.wrapping_mul(0x1588b13f_u64) & 0x1fffffff);
        let v85 = (v81 ^ 0x1fffffff);
        let v86 = ((((0x1b0833ac_u64 + u64::from(a[0]) * u64::from(b[1])) + u64::from(a[1]) * u64::from(b[0])) + ((v0 + v81 * 0x10364141_u64) >> 29)) + v85 * 0x16d0b9a_u64);
        let v91 = (v86.wrapping_mul(0x1588b13f_u64) & 0x1fffffff);
        let v95 = (v91 ^ 0x1fffffff);
        let v96 = ((((((0xcee9e6c_u64 + u64::from(a[0]) * u64::from(b[2])) + u64::from(a[1]) * u64::from(b[1])) + u64::from(a[2]) * u64::from(b[0])) + v85 * 0xdd7f110_u64) + ((v86 + v91 * 0x10364141_u64) >> 29)) + v95 * 0x16d0b9a_u64);
        let v101 = (v96.wrapping_mul(0x1588b13f_u64) & 0x1fffffff);
        let v105 = (v101 ^ 0x1fffffff);
        let v106 = ((((((((0x1a341913_u64 + u64::from(a[0]) * u64::from(b[3])) + u64::from(a[1]) * u64::from(b[2])) + u64::from(a[2]) * u64::from(b[1])) + u64::from(a[3]) * u64::from(b[0])) + v85 * 0x24632a1_u64) + v95 * 0xdd7f110_u64) + ((v96 + v101 * 0x10364141_u64) >> 29)) + v105 * 0x16d0b9a_u64);
        let v111 = (v106.wrapping_mul(0x1588b13f_u64) & 0x1fffffff);
        let v115 = (v111 ^ 0x1fffffff);
        let v116 = ((((((((((0x7fb35ba_u64 + u64::from(a[0]) * u64::from(b[4])) + u64::from(a[1]) * u64::from(b[3])) + u64::from(a[2]) * u64::from(b[2])) + u64::from(a[3]) * u64::from(b[1])) + u64::from(a[4]) * u64::from(b[0])) + v85 * 0x1455_u64) + v95 * 0x24632a1_u64) + v105 * 0xdd7f110_u64) + ((v106 + v111 * 0x10364141_u64) >> 29)) + v115 * 0x16d0b9a_u64);
        let v121 = (v116.wrapping_mul(0x1588b13f_u64) & 0x1fffffff);
        let v125 = (v121 ^ 0x1fffffff);
        let v126 = (((((((((((0x1b8f98f_u64 + u64::from(a[0]) * u64::from(b[5])) + u64::from(a[1]) * u64::from(b[4])) + u64::from(a[2]) * u64::from(b[3])) + u64::from(a[3]) * u64::from(b[2])) + u64::from(a[4]) * u64::from(b[1])) + u64::from(a[5]) * u64::from(b[0])) + v95 * 0x1455_u64) + v105 * 0x24632a1_u64) + v115 * 0xdd7f110_u64) + ((v116 + v121 * 0x10364141_u64) >> 29)) + v125 * 0x16d0b9a_u64);
        let v131 = (v126.wrapping_mul(0x1588b13f_u64) & 0x1fffffff);
        let v135 = (v131 ^ 0x1fffffff);
        let v136 = ((((((((((((0x1d0cb405_u64 + u64::from(a[0]) * u64::from(b[6])) + u64::from(a[1]) * u64::from(b[5])) + u64::from(a[2]) * u64::from(b[4])) + u64::from(a[3]) * u64::from(b[3])) + u64::from(a[4]) * u64::from(b[2])) + u64::from(a[5]) * u64::from(b[1])) + u64::from(a[6]) * u64::from(b[0])) + v105 * 0x1455_u64) + v115 * 0x24632a1_u64) + v125 * 0xdd7f110_u64) + ((v126 + v131 * 0x10364141_u64) >> 29)) + v135 * 0x16d0b9a_u64);
        let v141 = (v136.wrapping_mul(0x1588b13f_u64) & 0x1fffffff);
        let v145 = (v141 ^ 0x1fffffff);
        let v146 = (((((((((((((0x9f8e590_u64 + u64::from(a[0]) * u64::from(b[7])) + u64::from(a[1]) * u64::from(b[6])) + u64::from(a[2]) * u64::from(b[5])) + u64::from(a[3]) * u64::from(b[4])) + u64::from(a[4]) * u64::from(b[3])) + u64::from(a[5]) * u64::from(b[2])) + u64::from(a[6]) * u64::from(b[1])) + u64::from(a[7]) * u64::from(b[0])) + v115 * 0x1455_u64) + v125 * 0x24632a1_u64) + v135 * 0xdd7f110_u64) + ((v136 + v141 * 0x10364141_u64) >> 29)) + v145 * 0x16d0b9a_u64);
        let v151 = (v146.wrapping_mul(0x1588b13f_u64) & 0x1fffffff);
        let v155 = (v151 ^ 0x1fffffff);
        let v156 = (((((((((((((((0x531c65_u64 + u64::from(a[0]) * u64::from(b[8])) + u64::from(a[1]) * u64::from(b[7])) + u64::from(a[2]) * u64::from(b[6])) + u64::from(a[3]) * u64::from(b[5])) + u64::from(a[4]) * u64::from(b[4])) + u64::from(a[5]) * u64::from(b[3])) + u64::from(a[6]) * u64::from(b[2])) + u64::from(a[7]) * u64::from(b[1])) + u64::from(a[8]) * u64::from(b[0])) + v81 * 0x1000000_u64) + v125 * 0x1455_u64) + v135 * 0x24632a1_u64) + v145 * 0xdd7f110_u64) + ((v146 + v151 * 0x10364141_u64) >> 29)) + v155 * 0x16d0b9a_u64);
        let v161 = (v156.wrapping_mul(0x1588b13f_u64) & 0x1fffffff);
        let v165 = (v161 ^ 0x1fffffff);
        let v166 = ((((((((((((((0x0_u64 + u64::from(a[1]) * u64::from(b[8])) + u64::from(a[2]) * u64::from(b[7])) + u64::from(a[3]) * u64::from(b[6])) + u64::from(a[4]) * u64::from(b[5])) + u64::from(a[5]) * u64::from(b[4])) + u64::from(a[6]) * u64::from(b[3])) + u64::from(a[7]) * u64::from(b[2])) + u64::from(a[8]) * u64::from(b[1])) + v91 * 0x1000000_u64) + v135 * 0x1455_u64) + v145 * 0x24632a1_u64) + v155 * 0xdd7f110_u64) + ((v156 + v161 * 0x10364141_u64) >> 29)) + v165 * 0x16d0b9a_u64);
        let v172 = ((((((((((((0x0_u64 + u64::from(a[2]) * u64::from(b[8])) + u64::from(a[3]) * u64::from(b[7])) + u64::from(a[4]) * u64::from(b[6])) + u64::from(a[5]) * u64::from(b[5])) + u64::from(a[6]) * u64::from(b[4])) + u64::from(a[7]) * u64::from(b[3])) + u64::from(a[8]) * u64::from(b[2])) + v101 * 0x1000000_u64) + v145 * 0x1455_u64) + v155 * 0x24632a1_u64) + v165 * 0xdd7f110_u64) + (v166 >> 29));
        let v175 = ((((((((((0x0_u64 + u64::from(a[3]) * u64::from(b[8])) + u64::from(a[4]) * u64::from(b[7])) + u64::from(a[5]) * u64::from(b[6])) + u64::from(a[6]) * u64::from(b[5])) + u64::from(a[7]) * u64::from(b[4])) + u64::from(a[8]) * u64::from(b[3])) + v111 * 0x1000000_u64) + v155 * 0x1455_u64) + v165 * 0x24632a1_u64) + (v172 >> 29));
        let v178 = ((((((((0x0_u64 + u64::from(a[4]) * u64::from(b[8])) + u64::from(a[5]) * u64::from(b[7])) + u64::from(a[6]) * u64::from(b[6])) + u64::from(a[7]) * u64::from(b[5])) + u64::from(a[8]) * u64::from(b[4])) + v121 * 0x1000000_u64) + v165 * 0x1455_u64) + (v175 >> 29));
        let v181 = ((((((0x0_u64 + u64::from(a[5]) * u64::from(b[8])) + u64::from(a[6]) * u64::from(b[7])) + u64::from(a[7]) * u64::from(b[6])) + u64::from(a[8]) * u64::from(b[5])) + v131 * 0x1000000_u64) + (v178 >> 29));
        let v184 = (((((0x0_u64 + u64::from(a[6]) * u64::from(b[8])) + u64::from(a[7]) * u64::from(b[7])) + u64::from(a[8]) * u64::from(b[6])) + v141 * 0x1000000_u64) + (v181 >> 29));
        let v187 = ((((0x0_u64 + u64::from(a[7]) * u64::from(b[8])) + u64::from(a[8]) * u64::from(b[7])) + v151 * 0x1000000_u64) + (v184 >> 29));
        let v190 = (((0x0_u64 + u64::from(a[8]) * u64::from(b[8])) + v161 * 0x1000000_u64) + (v187 >> 29));
        [
            (v166 & 0x1fffffff) as u32,
            (v172 & 0x1fffffff) as u32,
            (v175 & 0x1fffffff) as u32,
            (v178 & 0x1fffffff) as u32,
            (v181 & 0x1fffffff) as u32,
            (v184 & 0x1fffffff) as u32,
            (v187 & 0x1fffffff) as u32,
            (v190 & 0x1fffffff) as u32,
            (v190 >> 29) as u32,
        ]
    }
    #[inline(never)]
    fn square(a: &[u32; 9]) -> [u32; 9] {
        let v0 = (0xd8419d6_u64 + u64::from(a[0]) * u64::from(a[1]));
        let v1 = (0x16774f36_u64 + u64::from(a[0]) * u64::from(a[2]));
        let v8 = ((0xd1a0c89_u64 + u64::from(a[0]) * u64::from(a[3])) + u64::from(a[1]) * u64::from(a[2]));
        let v9 = ((0x13fd9add_u64 + u64::from(a[0]) * u64::from(a[4])) + u64::from(a[1]) * u64::from(a[3]));
        let v15 = (((0x10dc7cc7_u64 + u64::from(a[0]) * u64::from(a[5])) + u64::from(a[1]) * u64::from(a[4])) + u64::from(a[2]) * u64::from(a[3]));
        let v16 = (((0xe865a02_u64 + u64::from(a[0]) * u64::from(a[6])) + u64::from(a[1]) * u64::from(a[5])) + u64::from(a[2]) * u64::from(a[4]));
        let v21 = ((((0x14fc72c8_u64 + u64::from(a[0]) * u64::from(a[7])) + u64::from(a[1]) * u64::from(a[6])) + u64::from(a[2]) * u64::from(a[5])) + u64::from(a[3]) * u64::from(a[4]));
        let v22 = ((((0x298e32_u64 + u64::from(a[0]) * u64::from(a[8])) + u64::from(a[1]) * u64::from(a[7])) + u64::from(a[2]) * u64::from(a[6])) + u64::from(a[3]) * u64::from(a[5]));
        let v26 = ((((0x0_u64 + u64::from(a[1]) * u64::from(a[8])) + u64::from(a[2]) * u64::from(a[7])) + u64::from(a[3]) * u64::from(a[6])) + u64::from(a[4]) * u64::from(a[5]));
        let v27 = (((0x0_u64 + u64::from(a[2]) * u64::from(a[8])) + u64::from(a[3]) * u64::from(a[7])) + u64::from(a[4]) * u64::from(a[6]));
        let v30 = (((0x0_u64 + u64::from(a[3]) * u64::from(a[8])) + u64::from(a[4]) * u64::from(a[7])) + u64::from(a[5]) * u64::from(a[6]));
        let v31 = ((0x0_u64 + u64::from(a[4]) * u64::from(a[8])) + u64::from(a[5]) * u64::from(a[7]));
        let v33 = ((0x0_u64 + u64::from(a[5]) * u64::from(a[8])) + u64::from(a[6]) * u64::from(a[7]));
        let v34 = (0x0_u64 + u64::from(a[6]) * u64::from(a[8]));
        let v35 = (0x0_u64 + u64::from(a[7]) * u64::from(a[8]));
        let v52 = ((0x582a09a_u64 + 0x582a09a_u64) + u64::from(a[0]) * u64::from(a[0]));
        let v61 = (v52.wrapping_mul(0x1588b13f_u64) & 0x1fffffff);
        let v65 = (v61 ^ 0x1fffffff);
        let v66 = (((v0 + v0) + ((v52 + v61 * 0x10364141_u64) >> 29)) + v65 * 0x16d0b9a_u64);
        let v71 = (v66.wrapping_mul(0x1588b13f_u64) & 0x1fffffff);
        let v75 = (v71 ^ 0x1fffffff);
        let v76 = (((((v1 + v1) + u64::from(a[1]) * u64::from(a[1])) + v65 * 0xdd7f110_u64) + ((v66 + v71 * 0x10364141_u64) >> 29)) + v75 * 0x16d0b9a_u64);
        let v81 = (v76.wrapping_mul(0x1588b13f_u64) & 0x1fffffff);
        let v85 = (v81 ^ 0x1fffffff);
        let v86 = (((((v8 + v8) + v65 * 0x24632a1_u64) + v75 * 0xdd7f110_u64) + ((v76 + v81 * 0x10364141_u64) >> 29)) + v85 * 0x16d0b9a_u64);
        let v91 = (v86.wrapping_mul(0x1588b13f_u64) & 0x1fffffff);
        let v95 = (v91 ^ 0x1fffffff);
        let v96 = (((((((v9 + v9) + u64::from(a[2]) * u64::from(a[2])) + v65 * 0x1455_u64) + v75 * 0x24632a1_u64) + v85 * 0xdd7f110_u64) + ((v86 + v91 * 0x10364141_u64) >> 29)) + v95 * 0x16d0b9a_u64);
        let v101 = (v96.wrapping_mul(0x1588b13f_u64) & 0x1fffffff);
        let v105 = (v101 ^ 0x1fffffff);
        let v106 = ((((((v15 + v15) + v75 * 0x1455_u64) + v85 * 0x24632a1_u64) + v95 * 0xdd7f110_u64) + ((v96 + v101 * 0x10364141_u64) >> 29)) + v105 * 0x16d0b9a_u64);
        let v111 = (v106.wrapping_mul(0x1588b13f_u64) & 0x1fffffff);
        let v115 = (v111 ^ 0x1fffffff);
        let v116 = (((((((v16 + v16) + u64::from(a[3]) * u64::from(a[3])) + v85 * 0x1455_u64) + v95 * 0x24632a1_u64) + v105 * 0xdd7f110_u64) + ((v106 + v111 * 0x10364141_u64) >> 29)) + v115 * 0x16d0b9a_u64);
        let v121 = (v116.wrapping_mul(0x1588b13f_u64) & 0x1fffffff);
        let v125 = (v121 ^ 0x1fffffff);
        let v126 = ((((((v21 + v21) + v95 * 0x1455_u64) + v105 * 0x24632a1_u64) + v115 * 0xdd7f110_u64) + ((v116 + v121 * 0x10364141_u64) >> 29)) + v125 * 0x16d0b9a_u64);
        let v131 = (v126.wrapping_mul(0x1588b13f_u64) & 0x1fffffff);
        let v135 = (v131 ^ 0x1fffffff);
        let v136 = ((((((((v22 + v22) + u64::from(a[4]) * u64::from(a[4])) + v61 * 0x1000000_u64) + v105 * 0x1455_u64) + v115 * 0x24632a1_u64) + v125 * 0xdd7f110_u64) + ((v126 + v131 * 0x10364141_u64) >> 29)) + v135 * 0x16d0b9a_u64);
        let v141 = (v136.wrapping_mul(0x1588b13f_u64) & 0x1fffffff);
        let v145 = (v141 ^ 0x1fffffff);
        let v146 = (((((((v26 + v26) + v71 * 0x1000000_u64) + v115 * 0x1455_u64) + v125 * 0x24632a1_u64) + v135 * 0xdd7f110_u64) + ((v136 + v141 * 0x10364141_u64) >> 29)) + v145 * 0x16d0b9a_u64);
        let v152 = (((((((v27 + v27) + u64::from(a[5]) * u64::from(a[5])) + v81 * 0x1000000_u64) + v125 * 0x1455_u64) + v135 * 0x24632a1_u64) + v145 * 0xdd7f110_u64) + (v146 >> 29));
        let v155 = (((((v30 + v30) + v91 * 0x1000000_u64) + v135 * 0x1455_u64) + v145 * 0x24632a1_u64) + (v152 >> 29));
        let v158 = (((((v31 + v31) + u64::from(a[6]) * u64::from(a[6])) + v101 * 0x1000000_u64) + v145 * 0x1455_u64) + (v155 >> 29));
        let v161 = (((v33 + v33) + v111 * 0x1000000_u64) + (v158 >> 29));
        let v164 = ((((v34 + v34) + u64::from(a[7]) * u64::from(a[7])) + v121 * 0x1000000_u64) + (v161 >> 29));
        let v167 = (((v35 + v35) + v131 * 0x1000000_u64) + (v164 >> 29));
        let v170 = (((0x0_u64 + u64::from(a[8]) * u64::from(a[8])) + v141 * 0x1000000_u64) + (v167 >> 29));
        [
            (v146 & 0x1fffffff) as u32,
            (v152 & 0x1fffffff) as u32,
            (v155 & 0x1fffffff) as u32,
            (v158 & 0x1fffffff) as u32,
            (v161 & 0x1fffffff) as u32,
            (v164 & 0x1fffffff) as u32,
            (v167 & 0x1fffffff) as u32,
            (v170 & 0x1fffffff) as u32,
            (v170 >> 29) as u32,
        ]
    }
    #[inline(always)]
    fn tighten(a: &[u32; 9]) -> [u32; 9] {
        let v24 = (u64::from(a[8]) >> 24);
        let v26 = (u64::from(a[0]) + v24 * 0xfc9bebf_u64);
        let v32 = ((u64::from(a[1]) + v24 * 0x16d0b99_u64) + (v26 >> 29));
        let v35 = ((u64::from(a[2]) + v24 * 0xdd7f110_u64) + (v32 >> 29));
        let v38 = ((u64::from(a[3]) + v24 * 0x24632a1_u64) + (v35 >> 29));
        let v41 = ((u64::from(a[4]) + v24 * 0x1455_u64) + (v38 >> 29));
        let v44 = (u64::from(a[5]) + (v41 >> 29));
        let v47 = (u64::from(a[6]) + (v44 >> 29));
        let v50 = (u64::from(a[7]) + (v47 >> 29));
        [
            (v26 & 0x1fffffff) as u32,
            (v32 & 0x1fffffff) as u32,
            (v35 & 0x1fffffff) as u32,
            (v38 & 0x1fffffff) as u32,
            (v41 & 0x1fffffff) as u32,
            (v44 & 0x1fffffff) as u32,
            (v47 & 0x1fffffff) as u32,
            (v50 & 0x1fffffff) as u32,
            ((u64::from(a[8]) & 0xffffff) + (v50 >> 29)) as u32,
        ]
    }
}
