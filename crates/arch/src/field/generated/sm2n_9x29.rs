// Written by tools/fieldgen; change that and run `make generate`.
//! Montgomery arithmetic modulo 0xfffffffeffffffffffffffffffffffff7203df6b21c6052b53bbf40939d54123
//! on 9x29 limbs, with R = 2^261.
//!
//! Largest tight limbs: 0x1fffffff, 0x1fffffff, 0x1fffffff, 0x1fffffff, 0x1fffffff, 0x1fffffff, 0x1fffffff, 0x1fffffff, 0x1fffffd
//! Largest loose limbs: 0x53aa8245, 0x5bbf4091, 0x430295a7, 0x4f7dac85, 0x5fffee3e, 0x5ffffffd, 0x5ffffffd, 0x5fbffffd, 0x3fffffb
//!
//! `add`, `sub` and `three_halves` take tight elements and give loose ones. `mul`,
//! `square` and `tighten` take loose and give tight. `sub_both` takes and gives tight.
#![allow(unused_parens, clippy::identity_op, clippy::unnecessary_cast)]

use crate::ct::opaque;
use crate::field::narrow::Radix29;

impl Radix29 for super::moduli::Sm2N {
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
            ((u64::from(a[0]) + 0x33aa8246_u64) - u64::from(b[0])) as u32,
            ((u64::from(a[1]) + 0x3bbf4092_u64) - u64::from(b[1])) as u32,
            ((u64::from(a[2]) + 0x230295a8_u64) - u64::from(b[2])) as u32,
            ((u64::from(a[3]) + 0x2f7dac86_u64) - u64::from(b[3])) as u32,
            ((u64::from(a[4]) + 0x3fffee3f_u64) - u64::from(b[4])) as u32,
            ((u64::from(a[5]) + 0x3ffffffe_u64) - u64::from(b[5])) as u32,
            ((u64::from(a[6]) + 0x3ffffffe_u64) - u64::from(b[6])) as u32,
            ((u64::from(a[7]) + 0x3fbffffe_u64) - u64::from(b[7])) as u32,
            ((u64::from(a[8]) + 0x1fffffe_u64) - u64::from(b[8])) as u32,
        ]
    }
    #[inline(always)]
    fn three_halves(a: &[u32; 9]) -> [u32; 9] {
        let v0 = (u64::from(a[0]) & 0x1);
        let v14 = (((u64::from(a[0]) + (u64::from(a[0]) >> 1)) + (opaque((v0 as u64).wrapping_neg()) as u64 & 0x1ceaa092)) + ((u64::from(a[1]) & 0x1) << 28));
        let v62 = ((((u64::from(a[1]) + (u64::from(a[1]) >> 1)) + (opaque((v0 as u64).wrapping_neg()) as u64 & 0xeefd024)) + ((u64::from(a[2]) & 0x1) << 28)) + (v14 >> 29));
        let v65 = ((((u64::from(a[2]) + (u64::from(a[2]) >> 1)) + (opaque((v0 as u64).wrapping_neg()) as u64 & 0x18c0a56a)) + ((u64::from(a[3]) & 0x1) << 28)) + (v62 >> 29));
        let v68 = ((((u64::from(a[3]) + (u64::from(a[3]) >> 1)) + (opaque((v0 as u64).wrapping_neg()) as u64 & 0x3df6b21)) + ((u64::from(a[4]) & 0x1) << 28)) + (v65 >> 29));
        let v71 = ((((u64::from(a[4]) + (u64::from(a[4]) >> 1)) + (opaque((v0 as u64).wrapping_neg()) as u64 & 0x1ffffb90)) + ((u64::from(a[5]) & 0x1) << 28)) + (v68 >> 29));
        let v74 = ((((u64::from(a[5]) + (u64::from(a[5]) >> 1)) + (opaque((v0 as u64).wrapping_neg()) as u64 & 0x1fffffff)) + ((u64::from(a[6]) & 0x1) << 28)) + (v71 >> 29));
        let v77 = ((((u64::from(a[6]) + (u64::from(a[6]) >> 1)) + (opaque((v0 as u64).wrapping_neg()) as u64 & 0x1fffffff)) + ((u64::from(a[7]) & 0x1) << 28)) + (v74 >> 29));
        let v80 = ((((u64::from(a[7]) + (u64::from(a[7]) >> 1)) + (opaque((v0 as u64).wrapping_neg()) as u64 & 0x1fefffff)) + ((u64::from(a[8]) & 0x1) << 28)) + (v77 >> 29));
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
        let v53 = ((((u64::from(a[0]) + 0x4755048c_u64) - u64::from(b[0])) - u64::from(c[0])) + v51 * 0x62abedd_u64);
        let v60 = (((((u64::from(a[1]) + 0x577e8125_u64) - u64::from(b[1])) - u64::from(c[1])) + v51 * 0x2205fb6_u64) + (v53 >> 29));
        let v63 = (((((u64::from(a[2]) + 0x46052b51_u64) - u64::from(b[2])) - u64::from(c[2])) + v51 * 0xe7eb52b_u64) + (v60 >> 29));
        let v66 = (((((u64::from(a[3]) + 0x5efb590c_u64) - u64::from(b[3])) - u64::from(c[3])) + v51 * 0x184129bc_u64) + (v63 >> 29));
        let v69 = (((((u64::from(a[4]) + 0x5fffdc7e_u64) - u64::from(b[4])) - u64::from(c[4])) + v51 * 0x8df_u64) + (v66 >> 29));
        let v72 = ((((u64::from(a[5]) + 0x5ffffffd_u64) - u64::from(b[5])) - u64::from(c[5])) + (v69 >> 29));
        let v75 = ((((u64::from(a[6]) + 0x5ffffffd_u64) - u64::from(b[6])) - u64::from(c[6])) + (v72 >> 29));
        let v78 = (((((u64::from(a[7]) + 0x5f7ffffd_u64) - u64::from(b[7])) - u64::from(c[7])) + v51 * 0x200000_u64) + (v75 >> 29));
        [
            (v53 & 0x1fffffff) as u32,
            (v60 & 0x1fffffff) as u32,
            (v63 & 0x1fffffff) as u32,
            (v66 & 0x1fffffff) as u32,
            (v69 & 0x1fffffff) as u32,
            (v72 & 0x1fffffff) as u32,
            (v75 & 0x1fffffff) as u32,
            (v78 & 0x1fffffff) as u32,
            ((v26 & 0xffffff) + (v78 >> 29)) as u32,
        ]
    }
    #[inline(never)]
    fn mul(a: &[u32; 9], b: &[u32; 9]) -> [u32; 9] {
        let v0 = (0x170556e4_u64 + u64::from(a[0]) * u64::from(b[0]));
        let v81 = (v0.wrapping_mul(0x12350975_u64) & 0x1fffffff);
        let v85 = (v81 ^ 0x1fffffff);
        let v86 = ((((0x86ff4b4_u64 + u64::from(a[0]) * u64::from(b[1])) + u64::from(a[1]) * u64::from(b[0])) + ((v0 + v81 * 0x19d54123_u64) >> 29)) + v85 * 0x2205fb7_u64);
        let v92 = (v86.wrapping_mul(0x12350975_u64) & 0x1fffffff);
        let v96 = (v92 ^ 0x1fffffff);
        let v97 = ((((((0x616fcd7_u64 + u64::from(a[0]) * u64::from(b[2])) + u64::from(a[1]) * u64::from(b[1])) + u64::from(a[2]) * u64::from(b[0])) + v85 * 0xe7eb52b_u64) + ((v86 + v92 * 0x19d54123_u64) >> 29)) + v96 * 0x2205fb7_u64);
        let v103 = (v97.wrapping_mul(0x12350975_u64) & 0x1fffffff);
        let v107 = (v103 ^ 0x1fffffff);
        let v108 = ((((((((0x1476d43d_u64 + u64::from(a[0]) * u64::from(b[3])) + u64::from(a[1]) * u64::from(b[2])) + u64::from(a[2]) * u64::from(b[1])) + u64::from(a[3]) * u64::from(b[0])) + v81 * 0x7bed644_u64) + v96 * 0xe7eb52b_u64) + ((v97 + v103 * 0x19d54123_u64) >> 29)) + v107 * 0x2205fb7_u64);
        let v114 = (v108.wrapping_mul(0x12350975_u64) & 0x1fffffff);
        let v118 = (v114 ^ 0x1fffffff);
        let v119 = ((((((((((0x18faad28_u64 + u64::from(a[0]) * u64::from(b[4])) + u64::from(a[1]) * u64::from(b[3])) + u64::from(a[2]) * u64::from(b[2])) + u64::from(a[3]) * u64::from(b[1])) + u64::from(a[4]) * u64::from(b[0])) + v85 * 0x8e0_u64) + v92 * 0x7bed644_u64) + v107 * 0xe7eb52b_u64) + ((v108 + v114 * 0x19d54123_u64) >> 29)) + v118 * 0x2205fb7_u64);
        let v125 = (v119.wrapping_mul(0x12350975_u64) & 0x1fffffff);
        let v129 = (v125 ^ 0x1fffffff);
        let v130 = (((((((((((0x1f685ed8_u64 + u64::from(a[0]) * u64::from(b[5])) + u64::from(a[1]) * u64::from(b[4])) + u64::from(a[2]) * u64::from(b[3])) + u64::from(a[3]) * u64::from(b[2])) + u64::from(a[4]) * u64::from(b[1])) + u64::from(a[5]) * u64::from(b[0])) + v96 * 0x8e0_u64) + v103 * 0x7bed644_u64) + v118 * 0xe7eb52b_u64) + ((v119 + v125 * 0x19d54123_u64) >> 29)) + v129 * 0x2205fb7_u64);
        let v136 = (v130.wrapping_mul(0x12350975_u64) & 0x1fffffff);
        let v140 = (v136 ^ 0x1fffffff);
        let v141 = ((((((((((((0xb8b69ee_u64 + u64::from(a[0]) * u64::from(b[6])) + u64::from(a[1]) * u64::from(b[5])) + u64::from(a[2]) * u64::from(b[4])) + u64::from(a[3]) * u64::from(b[3])) + u64::from(a[4]) * u64::from(b[2])) + u64::from(a[5]) * u64::from(b[1])) + u64::from(a[6]) * u64::from(b[0])) + v107 * 0x8e0_u64) + v114 * 0x7bed644_u64) + v129 * 0xe7eb52b_u64) + ((v130 + v136 * 0x19d54123_u64) >> 29)) + v140 * 0x2205fb7_u64);
        let v147 = (v141.wrapping_mul(0x12350975_u64) & 0x1fffffff);
        let v151 = (v147 ^ 0x1fffffff);
        let v152 = ((((((((((((((0x261d4e8_u64 + u64::from(a[0]) * u64::from(b[7])) + u64::from(a[1]) * u64::from(b[6])) + u64::from(a[2]) * u64::from(b[5])) + u64::from(a[3]) * u64::from(b[4])) + u64::from(a[4]) * u64::from(b[3])) + u64::from(a[5]) * u64::from(b[2])) + u64::from(a[6]) * u64::from(b[1])) + u64::from(a[7]) * u64::from(b[0])) + v85 * 0x200000_u64) + v118 * 0x8e0_u64) + v125 * 0x7bed644_u64) + v140 * 0xe7eb52b_u64) + ((v141 + v147 * 0x19d54123_u64) >> 29)) + v151 * 0x2205fb7_u64);
        let v158 = (v152.wrapping_mul(0x12350975_u64) & 0x1fffffff);
        let v162 = (v158 ^ 0x1fffffff);
        let v163 = ((((((((((((((((0xaddab0_u64 + u64::from(a[0]) * u64::from(b[8])) + u64::from(a[1]) * u64::from(b[7])) + u64::from(a[2]) * u64::from(b[6])) + u64::from(a[3]) * u64::from(b[5])) + u64::from(a[4]) * u64::from(b[4])) + u64::from(a[5]) * u64::from(b[3])) + u64::from(a[6]) * u64::from(b[2])) + u64::from(a[7]) * u64::from(b[1])) + u64::from(a[8]) * u64::from(b[0])) + v81 * 0x1000000_u64) + v96 * 0x200000_u64) + v129 * 0x8e0_u64) + v136 * 0x7bed644_u64) + v151 * 0xe7eb52b_u64) + ((v152 + v158 * 0x19d54123_u64) >> 29)) + v162 * 0x2205fb7_u64);
        let v169 = (v163.wrapping_mul(0x12350975_u64) & 0x1fffffff);
        let v173 = (v169 ^ 0x1fffffff);
        let v174 = (((((((((((((((0x0_u64 + u64::from(a[1]) * u64::from(b[8])) + u64::from(a[2]) * u64::from(b[7])) + u64::from(a[3]) * u64::from(b[6])) + u64::from(a[4]) * u64::from(b[5])) + u64::from(a[5]) * u64::from(b[4])) + u64::from(a[6]) * u64::from(b[3])) + u64::from(a[7]) * u64::from(b[2])) + u64::from(a[8]) * u64::from(b[1])) + v92 * 0x1000000_u64) + v107 * 0x200000_u64) + v140 * 0x8e0_u64) + v147 * 0x7bed644_u64) + v162 * 0xe7eb52b_u64) + ((v163 + v169 * 0x19d54123_u64) >> 29)) + v173 * 0x2205fb7_u64);
        let v181 = (((((((((((((0x0_u64 + u64::from(a[2]) * u64::from(b[8])) + u64::from(a[3]) * u64::from(b[7])) + u64::from(a[4]) * u64::from(b[6])) + u64::from(a[5]) * u64::from(b[5])) + u64::from(a[6]) * u64::from(b[4])) + u64::from(a[7]) * u64::from(b[3])) + u64::from(a[8]) * u64::from(b[2])) + v103 * 0x1000000_u64) + v118 * 0x200000_u64) + v151 * 0x8e0_u64) + v158 * 0x7bed644_u64) + v173 * 0xe7eb52b_u64) + (v174 >> 29));
        let v184 = (((((((((((0x0_u64 + u64::from(a[3]) * u64::from(b[8])) + u64::from(a[4]) * u64::from(b[7])) + u64::from(a[5]) * u64::from(b[6])) + u64::from(a[6]) * u64::from(b[5])) + u64::from(a[7]) * u64::from(b[4])) + u64::from(a[8]) * u64::from(b[3])) + v114 * 0x1000000_u64) + v129 * 0x200000_u64) + v162 * 0x8e0_u64) + v169 * 0x7bed644_u64) + (v181 >> 29));
        let v187 = (((((((((0x0_u64 + u64::from(a[4]) * u64::from(b[8])) + u64::from(a[5]) * u64::from(b[7])) + u64::from(a[6]) * u64::from(b[6])) + u64::from(a[7]) * u64::from(b[5])) + u64::from(a[8]) * u64::from(b[4])) + v125 * 0x1000000_u64) + v140 * 0x200000_u64) + v173 * 0x8e0_u64) + (v184 >> 29));
        let v190 = (((((((0x0_u64 + u64::from(a[5]) * u64::from(b[8])) + u64::from(a[6]) * u64::from(b[7])) + u64::from(a[7]) * u64::from(b[6])) + u64::from(a[8]) * u64::from(b[5])) + v136 * 0x1000000_u64) + v151 * 0x200000_u64) + (v187 >> 29));
        let v193 = ((((((0x0_u64 + u64::from(a[6]) * u64::from(b[8])) + u64::from(a[7]) * u64::from(b[7])) + u64::from(a[8]) * u64::from(b[6])) + v147 * 0x1000000_u64) + v162 * 0x200000_u64) + (v190 >> 29));
        let v196 = (((((0x0_u64 + u64::from(a[7]) * u64::from(b[8])) + u64::from(a[8]) * u64::from(b[7])) + v158 * 0x1000000_u64) + v173 * 0x200000_u64) + (v193 >> 29));
        let v199 = (((0x0_u64 + u64::from(a[8]) * u64::from(b[8])) + v169 * 0x1000000_u64) + (v196 >> 29));
        [
            (v174 & 0x1fffffff) as u32,
            (v181 & 0x1fffffff) as u32,
            (v184 & 0x1fffffff) as u32,
            (v187 & 0x1fffffff) as u32,
            (v190 & 0x1fffffff) as u32,
            (v193 & 0x1fffffff) as u32,
            (v196 & 0x1fffffff) as u32,
            (v199 & 0x1fffffff) as u32,
            (v199 >> 29) as u32,
        ]
    }
    #[inline(never)]
    fn square(a: &[u32; 9]) -> [u32; 9] {
        let v0 = (0x1437fa5a_u64 + u64::from(a[0]) * u64::from(a[1]));
        let v1 = (0x130b7e6b_u64 + u64::from(a[0]) * u64::from(a[2]));
        let v8 = ((0xa3b6a1e_u64 + u64::from(a[0]) * u64::from(a[3])) + u64::from(a[1]) * u64::from(a[2]));
        let v9 = ((0xc7d5694_u64 + u64::from(a[0]) * u64::from(a[4])) + u64::from(a[1]) * u64::from(a[3]));
        let v15 = (((0xfb42f6c_u64 + u64::from(a[0]) * u64::from(a[5])) + u64::from(a[1]) * u64::from(a[4])) + u64::from(a[2]) * u64::from(a[3]));
        let v16 = (((0x5c5b4f7_u64 + u64::from(a[0]) * u64::from(a[6])) + u64::from(a[1]) * u64::from(a[5])) + u64::from(a[2]) * u64::from(a[4]));
        let v21 = ((((0x130ea74_u64 + u64::from(a[0]) * u64::from(a[7])) + u64::from(a[1]) * u64::from(a[6])) + u64::from(a[2]) * u64::from(a[5])) + u64::from(a[3]) * u64::from(a[4]));
        let v22 = ((((0x56ed58_u64 + u64::from(a[0]) * u64::from(a[8])) + u64::from(a[1]) * u64::from(a[7])) + u64::from(a[2]) * u64::from(a[6])) + u64::from(a[3]) * u64::from(a[5]));
        let v26 = ((((0x0_u64 + u64::from(a[1]) * u64::from(a[8])) + u64::from(a[2]) * u64::from(a[7])) + u64::from(a[3]) * u64::from(a[6])) + u64::from(a[4]) * u64::from(a[5]));
        let v27 = (((0x0_u64 + u64::from(a[2]) * u64::from(a[8])) + u64::from(a[3]) * u64::from(a[7])) + u64::from(a[4]) * u64::from(a[6]));
        let v30 = (((0x0_u64 + u64::from(a[3]) * u64::from(a[8])) + u64::from(a[4]) * u64::from(a[7])) + u64::from(a[5]) * u64::from(a[6]));
        let v31 = ((0x0_u64 + u64::from(a[4]) * u64::from(a[8])) + u64::from(a[5]) * u64::from(a[7]));
        let v33 = ((0x0_u64 + u64::from(a[5]) * u64::from(a[8])) + u64::from(a[6]) * u64::from(a[7]));
        let v34 = (0x0_u64 + u64::from(a[6]) * u64::from(a[8]));
        let v35 = (0x0_u64 + u64::from(a[7]) * u64::from(a[8]));
        let v52 = ((0xb82ab72_u64 + 0xb82ab72_u64) + u64::from(a[0]) * u64::from(a[0]));
        let v61 = (v52.wrapping_mul(0x12350975_u64) & 0x1fffffff);
        let v65 = (v61 ^ 0x1fffffff);
        let v66 = (((v0 + v0) + ((v52 + v61 * 0x19d54123_u64) >> 29)) + v65 * 0x2205fb7_u64);
        let v72 = (v66.wrapping_mul(0x12350975_u64) & 0x1fffffff);
        let v76 = (v72 ^ 0x1fffffff);
        let v77 = (((((v1 + v1) + u64::from(a[1]) * u64::from(a[1])) + v65 * 0xe7eb52b_u64) + ((v66 + v72 * 0x19d54123_u64) >> 29)) + v76 * 0x2205fb7_u64);
        let v83 = (v77.wrapping_mul(0x12350975_u64) & 0x1fffffff);
        let v87 = (v83 ^ 0x1fffffff);
        let v88 = (((((v8 + v8) + v61 * 0x7bed644_u64) + v76 * 0xe7eb52b_u64) + ((v77 + v83 * 0x19d54123_u64) >> 29)) + v87 * 0x2205fb7_u64);
        let v94 = (v88.wrapping_mul(0x12350975_u64) & 0x1fffffff);
        let v98 = (v94 ^ 0x1fffffff);
        let v99 = (((((((v9 + v9) + u64::from(a[2]) * u64::from(a[2])) + v65 * 0x8e0_u64) + v72 * 0x7bed644_u64) + v87 * 0xe7eb52b_u64) + ((v88 + v94 * 0x19d54123_u64) >> 29)) + v98 * 0x2205fb7_u64);
        let v105 = (v99.wrapping_mul(0x12350975_u64) & 0x1fffffff);
        let v109 = (v105 ^ 0x1fffffff);
        let v110 = ((((((v15 + v15) + v76 * 0x8e0_u64) + v83 * 0x7bed644_u64) + v98 * 0xe7eb52b_u64) + ((v99 + v105 * 0x19d54123_u64) >> 29)) + v109 * 0x2205fb7_u64);
        let v116 = (v110.wrapping_mul(0x12350975_u64) & 0x1fffffff);
        let v120 = (v116 ^ 0x1fffffff);
        let v121 = (((((((v16 + v16) + u64::from(a[3]) * u64::from(a[3])) + v87 * 0x8e0_u64) + v94 * 0x7bed644_u64) + v109 * 0xe7eb52b_u64) + ((v110 + v116 * 0x19d54123_u64) >> 29)) + v120 * 0x2205fb7_u64);
        let v127 = (v121.wrapping_mul(0x12350975_u64) & 0x1fffffff);
        let v131 = (v127 ^ 0x1fffffff);
        let v132 = (((((((v21 + v21) + v65 * 0x200000_u64) + v98 * 0x8e0_u64) + v105 * 0x7bed644_u64) + v120 * 0xe7eb52b_u64) + ((v121 + v127 * 0x19d54123_u64) >> 29)) + v131 * 0x2205fb7_u64);
        let v138 = (v132.wrapping_mul(0x12350975_u64) & 0x1fffffff);
        let v142 = (v138 ^ 0x1fffffff);
        let v143 = (((((((((v22 + v22) + u64::from(a[4]) * u64::from(a[4])) + v61 * 0x1000000_u64) + v76 * 0x200000_u64) + v109 * 0x8e0_u64) + v116 * 0x7bed644_u64) + v131 * 0xe7eb52b_u64) + ((v132 + v138 * 0x19d54123_u64) >> 29)) + v142 * 0x2205fb7_u64);
        let v149 = (v143.wrapping_mul(0x12350975_u64) & 0x1fffffff);
        let v153 = (v149 ^ 0x1fffffff);
        let v154 = ((((((((v26 + v26) + v72 * 0x1000000_u64) + v87 * 0x200000_u64) + v120 * 0x8e0_u64) + v127 * 0x7bed644_u64) + v142 * 0xe7eb52b_u64) + ((v143 + v149 * 0x19d54123_u64) >> 29)) + v153 * 0x2205fb7_u64);
        let v161 = ((((((((v27 + v27) + u64::from(a[5]) * u64::from(a[5])) + v83 * 0x1000000_u64) + v98 * 0x200000_u64) + v131 * 0x8e0_u64) + v138 * 0x7bed644_u64) + v153 * 0xe7eb52b_u64) + (v154 >> 29));
        let v164 = ((((((v30 + v30) + v94 * 0x1000000_u64) + v109 * 0x200000_u64) + v142 * 0x8e0_u64) + v149 * 0x7bed644_u64) + (v161 >> 29));
        let v167 = ((((((v31 + v31) + u64::from(a[6]) * u64::from(a[6])) + v105 * 0x1000000_u64) + v120 * 0x200000_u64) + v153 * 0x8e0_u64) + (v164 >> 29));
        let v170 = ((((v33 + v33) + v116 * 0x1000000_u64) + v131 * 0x200000_u64) + (v167 >> 29));
        let v173 = (((((v34 + v34) + u64::from(a[7]) * u64::from(a[7])) + v127 * 0x1000000_u64) + v142 * 0x200000_u64) + (v170 >> 29));
        let v176 = ((((v35 + v35) + v138 * 0x1000000_u64) + v153 * 0x200000_u64) + (v173 >> 29));
        let v179 = (((0x0_u64 + u64::from(a[8]) * u64::from(a[8])) + v149 * 0x1000000_u64) + (v176 >> 29));
        [
            (v154 & 0x1fffffff) as u32,
            (v161 & 0x1fffffff) as u32,
            (v164 & 0x1fffffff) as u32,
            (v167 & 0x1fffffff) as u32,
            (v170 & 0x1fffffff) as u32,
            (v173 & 0x1fffffff) as u32,
            (v176 & 0x1fffffff) as u32,
            (v179 & 0x1fffffff) as u32,
            (v179 >> 29) as u32,
        ]
    }
    #[inline(always)]
    fn tighten(a: &[u32; 9]) -> [u32; 9] {
        let v24 = (u64::from(a[8]) >> 24);
        let v26 = (u64::from(a[0]) + v24 * 0x62abedd_u64);
        let v33 = ((u64::from(a[1]) + v24 * 0x2205fb6_u64) + (v26 >> 29));
        let v36 = ((u64::from(a[2]) + v24 * 0xe7eb52b_u64) + (v33 >> 29));
        let v39 = ((u64::from(a[3]) + v24 * 0x184129bc_u64) + (v36 >> 29));
        let v42 = ((u64::from(a[4]) + v24 * 0x8df_u64) + (v39 >> 29));
        let v45 = (u64::from(a[5]) + (v42 >> 29));
        let v48 = (u64::from(a[6]) + (v45 >> 29));
        let v51 = ((u64::from(a[7]) + v24 * 0x200000_u64) + (v48 >> 29));
        [
            (v26 & 0x1fffffff) as u32,
            (v33 & 0x1fffffff) as u32,
            (v36 & 0x1fffffff) as u32,
            (v39 & 0x1fffffff) as u32,
            (v42 & 0x1fffffff) as u32,
            (v45 & 0x1fffffff) as u32,
            (v48 & 0x1fffffff) as u32,
            (v51 & 0x1fffffff) as u32,
            ((u64::from(a[8]) & 0xffffff) + (v51 >> 29)) as u32,
        ]
    }
}
