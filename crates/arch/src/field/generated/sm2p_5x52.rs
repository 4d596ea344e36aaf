// Written by tools/fieldgen; change that and run `make generate`.
//! Montgomery arithmetic modulo 0xfffffffeffffffffffffffffffffffffffffffff00000000ffffffffffffffff
//! on 5x52 limbs, with R = 2^260.
//!
//! Largest tight limbs: 0xfffffffffffff, 0xfffffffffffff, 0xfffffffffffff, 0xfffffffffffff, 0x1fffffffdfffd
//! Largest loose limbs: 0xfffffffffffff, 0xfffffffffffff, 0xfffffffffffff, 0xfffffffffffff, 0x3fffffffbfffd
//!
//! `add`, `sub` and `three_halves` take tight elements and give loose ones. `mul`,
//! `square` and `tighten` take loose and give tight. `sub_both` takes and gives tight.
//! The `mul_sub` routines are like `mul`, but `c` is tight.
#![allow(unused_parens, clippy::identity_op, clippy::unnecessary_cast)]

use crate::field::ifma_quad::QuadArithmetic;
use crate::field::lane_limbs::LaneArithmetic;
use crate::field::vector::Vector;

impl LaneArithmetic<5> for super::moduli::Sm2P {
    const WIDTH: usize = 52;
    #[inline(always)]
    fn add<V: Vector>(a: &[V; 5], b: &[V; 5]) -> [V; 5] {
        let v0 = a[0].plus(b[0]);
        let v1 = a[1].plus(b[1]);
        let v2 = a[2].plus(b[2]);
        let v3 = a[3].plus(b[3]);
        let v4 = a[4].plus(b[4]);
        let v5 = v0.right(52);
        let v6 = v1.plus(v5);
        let v7 = v0.and(V::splat(0xfffffffffffff));
        let v8 = v6.right(52);
        let v9 = v2.plus(v8);
        let v10 = v6.and(V::splat(0xfffffffffffff));
        let v11 = v9.right(52);
        let v12 = v3.plus(v11);
        let v13 = v9.and(V::splat(0xfffffffffffff));
        let v14 = v12.right(52);
        let v15 = v4.plus(v14);
        let v16 = v12.and(V::splat(0xfffffffffffff));
        [
            v7,
            v10,
            v13,
            v16,
            v15,
        ]
    }
    #[inline(always)]
    fn sub<V: Vector>(a: &[V; 5], b: &[V; 5]) -> [V; 5] {
        let v0 = a[0].plus(V::splat(0x1ffffffffffffe));
        let v1 = a[1].plus(V::splat(0x1fe00000001ffe));
        let v2 = a[2].plus(V::splat(0x1ffffffffffffe));
        let v3 = a[3].plus(V::splat(0x1ffffffffffffe));
        let v4 = a[4].plus(V::splat(0x1fffffffdfffe));
        let v5 = v0.minus(b[0]);
        let v6 = v1.minus(b[1]);
        let v7 = v2.minus(b[2]);
        let v8 = v3.minus(b[3]);
        let v9 = v4.minus(b[4]);
        let v10 = v5.right(52);
        let v11 = v6.plus(v10);
        let v12 = v5.and(V::splat(0xfffffffffffff));
        let v13 = v11.right(52);
        let v14 = v7.plus(v13);
        let v15 = v11.and(V::splat(0xfffffffffffff));
        let v16 = v14.right(52);
        let v17 = v8.plus(v16);
        let v18 = v14.and(V::splat(0xfffffffffffff));
        let v19 = v17.right(52);
        let v20 = v9.plus(v19);
        let v21 = v17.and(V::splat(0xfffffffffffff));
        [
            v12,
            v15,
            v18,
            v21,
            v20,
        ]
    }
    #[inline(always)]
    fn three_halves<V: Vector>(a: &[V; 5]) -> [V; 5] {
        let v0 = a[0].and(V::splat(0x1));
        let v1 = a[1].and(V::splat(0x1));
        let v2 = a[2].and(V::splat(0x1));
        let v3 = a[3].and(V::splat(0x1));
        let v4 = a[4].and(V::splat(0x1));
        let v5 = a[0].right(1);
        let v6 = a[0].plus(v5);
        let v7 = v1.left(51);
        let v8 = v6.plus(v7);
        let v9 = a[1].right(1);
        let v10 = a[1].plus(v9);
        let v11 = V::splat(0).minus(v0).and(V::splat(0xff80000000800));
        let v12 = v10.plus(v11);
        let v13 = v2.left(51);
        let v14 = v12.plus(v13);
        let v15 = a[2].right(1);
        let v16 = a[2].plus(v15);
        let v17 = V::splat(0).minus(v0).and(V::splat(0xfffffffffffff));
        let v18 = v16.plus(v17);
        let v19 = v3.left(51);
        let v20 = v18.plus(v19);
        let v21 = a[3].right(1);
        let v22 = a[3].plus(v21);
        let v23 = V::splat(0).minus(v0).and(V::splat(0xfffffffffffff));
        let v24 = v22.plus(v23);
        let v25 = v4.left(51);
        let v26 = v24.plus(v25);
        let v27 = a[4].right(1);
        let v28 = a[4].plus(v27);
        let v29 = V::splat(0).minus(v0).and(V::splat(0x7fffffff7fff));
        let v30 = v28.plus(v29);
        let v31 = v8.right(52);
        let v32 = v14.plus(v31);
        let v33 = v8.and(V::splat(0xfffffffffffff));
        let v34 = v32.right(52);
        let v35 = v20.plus(v34);
        let v36 = v32.and(V::splat(0xfffffffffffff));
        let v37 = v35.right(52);
        let v38 = v26.plus(v37);
        let v39 = v35.and(V::splat(0xfffffffffffff));
        let v40 = v38.right(52);
        let v41 = v30.plus(v40);
        let v42 = v38.and(V::splat(0xfffffffffffff));
        [
            v33,
            v36,
            v39,
            v42,
            v41,
        ]
    }
    #[inline(always)]
    fn sub_both<V: Vector>(a: &[V; 5], b: &[V; 5], c: &[V; 5]) -> [V; 5] {
        let v0 = a[0].plus(V::splat(0x2ffffffffffffc));
        let v1 = a[1].plus(V::splat(0x2fc00000003ffd));
        let v2 = a[2].plus(V::splat(0x2ffffffffffffd));
        let v3 = a[3].plus(V::splat(0x2ffffffffffffd));
        let v4 = a[4].plus(V::splat(0x3fffffffbfffd));
        let v5 = v0.minus(b[0]);
        let v6 = v1.minus(b[1]);
        let v7 = v2.minus(b[2]);
        let v8 = v3.minus(b[3]);
        let v9 = v4.minus(b[4]);
        let v10 = v5.minus(c[0]);
        let v11 = v6.minus(c[1]);
        let v12 = v7.minus(c[2]);
        let v13 = v8.minus(c[3]);
        let v14 = v9.minus(c[4]);
        let v27 = v14.right(48);
        let v28 = v14.and(V::splat(0xffffffffffff));
        let v29 = v10.plus_low_product(v27, V::splat(0x1));
        let v30 = v11.plus_low_product(v27, V::splat(0xffffffff000));
        let v31 = v28.plus_low_product(v27, V::splat(0x10000));
        let v32 = v29.right(52);
        let v33 = v30.plus(v32);
        let v34 = v29.and(V::splat(0xfffffffffffff));
        let v35 = v33.right(52);
        let v36 = v12.plus(v35);
        let v37 = v33.and(V::splat(0xfffffffffffff));
        let v38 = v36.right(52);
        let v39 = v13.plus(v38);
        let v40 = v36.and(V::splat(0xfffffffffffff));
        let v41 = v39.right(52);
        let v42 = v31.plus(v41);
        let v43 = v39.and(V::splat(0xfffffffffffff));
        [
            v34,
            v37,
            v40,
            v43,
            v42,
        ]
    }
    #[inline(always)]
    fn mul<V: Vector>(a: &[V; 5], b: &[V; 5]) -> [V; 5] {
        let v13 = V::splat(0xfffffffeffff).plus_high_product(a[1], b[2]);
        let v3 = V::splat(0xfffffffffffff).plus_high_product(a[0], b[1]);
        let v7 = V::splat(0xfff00000000ff).plus_high_product(a[1], b[1]);
        let v15 = v13.plus_high_product(a[2], b[1]);
        let v17 = V::splat(0x0).plus_high_product(a[2], b[2]);
        let v1 = V::splat(0xeffffffffffff).plus_high_product(a[0], b[0]);
        let v5 = v3.plus_high_product(a[1], b[0]);
        let v9 = v7.plus_high_product(a[0], b[2]);
        let v16 = v15.plus_low_product(a[2], b[2]);
        let v23 = v17.plus_high_product(a[1], b[3]);
        let v2 = v1.plus_low_product(a[0], b[1]);
        let v6 = v5.plus_low_product(a[1], b[1]);
        let v11 = v9.plus_high_product(a[2], b[0]);
        let v19 = v16.plus_high_product(a[0], b[3]);
        let v25 = v23.plus_high_product(a[3], b[1]);
        let v0 = V::splat(0xfffffffffffff).plus_low_product(a[0], b[0]);
        let v4 = v2.plus_low_product(a[1], b[0]);
        let v8 = v6.plus_low_product(a[0], b[2]);
        let v12 = v11.plus_low_product(a[1], b[2]);
        let v21 = v19.plus_high_product(a[3], b[0]);
        let v26 = v25.plus_low_product(a[2], b[3]);
        let v51 = v0.right(52);
        let v10 = v8.plus_low_product(a[2], b[0]);
        let v14 = v12.plus_low_product(a[2], b[1]);
        let v22 = v21.plus_low_product(a[1], b[3]);
        let v27 = V::splat(0x0).plus_high_product(a[2], b[3]);
        let v28 = v26.plus_low_product(a[3], b[2]);
        let v50 = v0;
        let v52 = v4.plus(v51);
        let v53 = v50.xor(V::splat(0xfffffffffffff));
        let v54 = v52.plus_low_product(v53, V::splat(0xffffffff000));
        let v18 = v14.plus_low_product(a[0], b[3]);
        let v24 = v22.plus_low_product(a[3], b[1]);
        let v29 = v27.plus_high_product(a[3], b[2]);
        let v33 = v28.plus_high_product(a[0], b[4]);
        let v55 = v10.plus_high_product(v53, V::splat(0xffffffff000));
        let v59 = v54.right(52);
        let v20 = v18.plus_low_product(a[3], b[0]);
        let v30 = v29.plus_low_product(a[3], b[3]);
        let v32 = v24.plus_low_product(a[0], b[4]);
        let v35 = v33.plus_high_product(a[4], b[0]);
        let v58 = v54;
        let v60 = v55.plus(v59);
        let v61 = v58.xor(V::splat(0xfffffffffffff));
        let v62 = v60.plus_low_product(v61, V::splat(0xffffffff000));
        let v34 = v32.plus_low_product(a[4], b[0]);
        let v36 = v35.plus_low_product(a[1], b[4]);
        let v37 = v30.plus_high_product(a[1], b[4]);
        let v63 = v20.plus_high_product(v61, V::splat(0xffffffff000));
        let v67 = v62.right(52);
        let v31 = V::splat(0x0).plus_high_product(a[3], b[3]);
        let v38 = v36.plus_low_product(a[4], b[1]);
        let v39 = v37.plus_high_product(a[4], b[1]);
        let v56 = v34.plus_low_product(v50, V::splat(0xffffffff0000));
        let v66 = v62;
        let v68 = v63.plus(v67);
        let v69 = v66.xor(V::splat(0xfffffffffffff));
        let v70 = v68.plus_low_product(v69, V::splat(0xffffffff000));
        let v40 = v39.plus_low_product(a[2], b[4]);
        let v41 = v31.plus_high_product(a[2], b[4]);
        let v57 = v38.plus_high_product(v50, V::splat(0xffffffff0000));
        let v71 = v56.plus_high_product(v69, V::splat(0xffffffff000));
        let v75 = v70.right(52);
        let v42 = v40.plus_low_product(a[4], b[2]);
        let v43 = v41.plus_high_product(a[4], b[2]);
        let v64 = v57.plus_low_product(v58, V::splat(0xffffffff0000));
        let v74 = v70;
        let v76 = v71.plus(v75);
        let v77 = v74.xor(V::splat(0xfffffffffffff));
        let v78 = v76.plus_low_product(v77, V::splat(0xffffffff000));
        let v44 = v43.plus_low_product(a[3], b[4]);
        let v45 = V::splat(0x0).plus_high_product(a[3], b[4]);
        let v65 = v42.plus_high_product(v58, V::splat(0xffffffff0000));
        let v79 = v64.plus_high_product(v77, V::splat(0xffffffff000));
        let v83 = v78.right(52);
        let v46 = v44.plus_low_product(a[4], b[3]);
        let v47 = v45.plus_high_product(a[4], b[3]);
        let v72 = v65.plus_low_product(v66, V::splat(0xffffffff0000));
        let v82 = v78;
        let v84 = v79.plus(v83);
        let v85 = v82.xor(V::splat(0xfffffffffffff));
        let v86 = v84.plus_low_product(v85, V::splat(0xffffffff000));
        let v48 = v47.plus_low_product(a[4], b[4]);
        let v73 = v46.plus_high_product(v66, V::splat(0xffffffff0000));
        let v87 = v72.plus_high_product(v85, V::splat(0xffffffff000));
        let v90 = v86.right(52);
        let v80 = v73.plus_low_product(v74, V::splat(0xffffffff0000));
        let v81 = v48.plus_high_product(v74, V::splat(0xffffffff0000));
        let v91 = v87.plus(v90);
        let v92 = v86.and(V::splat(0xfffffffffffff));
        let v93 = v91.right(52);
        let v88 = v81.plus_low_product(v82, V::splat(0xffffffff0000));
        let v94 = v80.plus(v93);
        let v95 = v91.and(V::splat(0xfffffffffffff));
        let v49 = V::splat(0x0).plus_high_product(a[4], b[4]);
        let v96 = v94.right(52);
        let v98 = v94.and(V::splat(0xfffffffffffff));
        let v97 = v88.plus(v96);
        let v89 = v49.plus_high_product(v82, V::splat(0xffffffff0000));
        let v101 = v97.and(V::splat(0xfffffffffffff));
        let v99 = v97.right(52);
        let v100 = v89.plus(v99);
        [
            v92,
            v95,
            v98,
            v101,
            v100,
        ]
    }
    #[inline(always)]
    fn square<V: Vector>(a: &[V; 5]) -> [V; 5] {
        let v0 = V::splat(0xf7800000007ff).plus_low_product(a[0], a[1]);
        let v1 = V::splat(0xfffffffffffff).plus_high_product(a[0], a[1]);
        let v20 = V::splat(0xfffffffffffff).plus(V::splat(0xfffffffffffff));
        let v2 = v1.plus_low_product(a[0], a[2]);
        let v3 = V::splat(0xfff800000007f).plus_high_product(a[0], a[2]);
        let v5 = V::splat(0xfffffffeffff).plus_high_product(a[0], a[3]);
        let v21 = v0.plus(v0);
        let v29 = v20.plus_low_product(a[0], a[0]);
        let v30 = v21.plus_high_product(a[0], a[0]);
        let v4 = v3.plus_low_product(a[0], a[3]);
        let v6 = v5.plus_low_product(a[0], a[4]);
        let v7 = V::splat(0x0).plus_high_product(a[0], a[4]);
        let v22 = v2.plus(v2);
        let v40 = v29.right(52);
        let v31 = v22.plus_low_product(a[1], a[1]);
        let v39 = v29;
        let v41 = v30.plus(v40);
        let v42 = v39.xor(V::splat(0xfffffffffffff));
        let v8 = v4.plus_low_product(a[1], a[2]);
        let v9 = v6.plus_high_product(a[1], a[2]);
        let v11 = v7.plus_high_product(a[1], a[3]);
        let v43 = v41.plus_low_product(v42, V::splat(0xffffffff000));
        let v44 = v31.plus_high_product(v42, V::splat(0xffffffff000));
        let v10 = v9.plus_low_product(a[1], a[3]);
        let v12 = v11.plus_low_product(a[1], a[4]);
        let v23 = v8.plus(v8);
        let v48 = v43.right(52);
        let v32 = v23.plus_high_product(a[1], a[1]);
        let v47 = v43;
        let v49 = v44.plus(v48);
        let v50 = v47.xor(V::splat(0xfffffffffffff));
        let v13 = V::splat(0x0).plus_high_product(a[1], a[4]);
        let v14 = v12.plus_low_product(a[2], a[3]);
        let v24 = v10.plus(v10);
        let v51 = v49.plus_low_product(v50, V::splat(0xffffffff000));
        let v33 = v24.plus_low_product(a[2], a[2]);
        let v52 = v32.plus_high_product(v50, V::splat(0xffffffff000));
        let v15 = v13.plus_high_product(a[2], a[3]);
        let v25 = v14.plus(v14);
        let v56 = v51.right(52);
        let v34 = v25.plus_high_product(a[2], a[2]);
        let v45 = v33.plus_low_product(v39, V::splat(0xffffffff0000));
        let v55 = v51;
        let v57 = v52.plus(v56);
        let v58 = v55.xor(V::splat(0xfffffffffffff));
        let v16 = v15.plus_low_product(a[2], a[4]);
        let v59 = v57.plus_low_product(v58, V::splat(0xffffffff000));
        let v46 = v34.plus_high_product(v39, V::splat(0xffffffff0000));
        let v60 = v45.plus_high_product(v58, V::splat(0xffffffff000));
        let v17 = V::splat(0x0).plus_high_product(a[2], a[4]);
        let v26 = v16.plus(v16);
        let v64 = v59.right(52);
        let v35 = v26.plus_low_product(a[3], a[3]);
        let v53 = v46.plus_low_product(v47, V::splat(0xffffffff0000));
        let v63 = v59;
        let v65 = v60.plus(v64);
        let v66 = v63.xor(V::splat(0xfffffffffffff));
        let v18 = v17.plus_low_product(a[3], a[4]);
        let v67 = v65.plus_low_product(v66, V::splat(0xffffffff000));
        let v54 = v35.plus_high_product(v47, V::splat(0xffffffff0000));
        let v68 = v53.plus_high_product(v66, V::splat(0xffffffff000));
        let v19 = V::splat(0x0).plus_high_product(a[3], a[4]);
        let v27 = v18.plus(v18);
        let v72 = v67.right(52);
        let v36 = v27.plus_high_product(a[3], a[3]);
        let v61 = v54.plus_low_product(v55, V::splat(0xffffffff0000));
        let v71 = v67;
        let v73 = v68.plus(v72);
        let v74 = v71.xor(V::splat(0xfffffffffffff));
        let v28 = v19.plus(v19);
        let v75 = v73.plus_low_product(v74, V::splat(0xffffffff000));
        let v37 = v28.plus_low_product(a[4], a[4]);
        let v62 = v36.plus_high_product(v55, V::splat(0xffffffff0000));
        let v76 = v61.plus_high_product(v74, V::splat(0xffffffff000));
        let v79 = v75.right(52);
        let v69 = v62.plus_low_product(v63, V::splat(0xffffffff0000));
        let v70 = v37.plus_high_product(v63, V::splat(0xffffffff0000));
        let v80 = v76.plus(v79);
        let v81 = v75.and(V::splat(0xfffffffffffff));
        let v82 = v80.right(52);
        let v77 = v70.plus_low_product(v71, V::splat(0xffffffff0000));
        let v83 = v69.plus(v82);
        let v84 = v80.and(V::splat(0xfffffffffffff));
        let v38 = V::splat(0x0).plus_high_product(a[4], a[4]);
        let v85 = v83.right(52);
        let v87 = v83.and(V::splat(0xfffffffffffff));
        let v86 = v77.plus(v85);
        let v78 = v38.plus_high_product(v71, V::splat(0xffffffff0000));
        let v90 = v86.and(V::splat(0xfffffffffffff));
        let v88 = v86.right(52);
        let v89 = v78.plus(v88);
        [
            v81,
            v84,
            v87,
            v90,
            v89,
        ]
    }
    #[inline(always)]
    fn tighten<V: Vector>(a: &[V; 5]) -> [V; 5] {
        let v0 = a[4].right(48);
        let v1 = a[4].and(V::splat(0xffffffffffff));
        let v2 = a[0].plus_low_product(v0, V::splat(0x1));
        let v3 = a[1].plus_low_product(v0, V::splat(0xffffffff000));
        let v4 = v1.plus_low_product(v0, V::splat(0x10000));
        let v5 = v2.right(52);
        let v6 = v3.plus(v5);
        let v7 = v2.and(V::splat(0xfffffffffffff));
        let v8 = v6.right(52);
        let v9 = a[2].plus(v8);
        let v10 = v6.and(V::splat(0xfffffffffffff));
        let v11 = v9.right(52);
        let v12 = a[3].plus(v11);
        let v13 = v9.and(V::splat(0xfffffffffffff));
        let v14 = v12.right(52);
        let v15 = v4.plus(v14);
        let v16 = v12.and(V::splat(0xfffffffffffff));
        [
            v7,
            v10,
            v13,
            v16,
            v15,
        ]
    }
    #[inline(always)]
    fn mul_sub_mul<V: Vector>(a: &[V; 5], b: &[V; 5], c: &[V; 5], d: &[V; 5]) -> [V; 5] {
        let v13 = V::splat(0x0).plus_high_product(c[1], d[2]);
        let v15 = v13.plus_high_product(c[2], d[1]);
        let v17 = V::splat(0x0).plus_high_product(c[2], d[2]);
        let v16 = v15.plus_low_product(c[2], d[2]);
        let v23 = v17.plus_high_product(c[1], d[3]);
        let v7 = V::splat(0x0).plus_high_product(c[1], d[1]);
        let v19 = v16.plus_high_product(c[0], d[3]);
        let v25 = v23.plus_high_product(c[3], d[1]);
        let v9 = v7.plus_high_product(c[0], d[2]);
        let v21 = v19.plus_high_product(c[3], d[0]);
        let v26 = v25.plus_low_product(c[2], d[3]);
        let v3 = V::splat(0x0).plus_high_product(c[0], d[1]);
        let v11 = v9.plus_high_product(c[2], d[0]);
        let v22 = v21.plus_low_product(c[1], d[3]);
        let v28 = v26.plus_low_product(c[3], d[2]);
        let v5 = v3.plus_high_product(c[1], d[0]);
        let v12 = v11.plus_low_product(c[1], d[2]);
        let v24 = v22.plus_low_product(c[3], d[1]);
        let v33 = v28.plus_high_product(c[0], d[4]);
        let v6 = v5.plus_low_product(c[1], d[1]);
        let v14 = v12.plus_low_product(c[2], d[1]);
        let v27 = V::splat(0x0).plus_high_product(c[2], d[3]);
        let v32 = v24.plus_low_product(c[0], d[4]);
        let v35 = v33.plus_high_product(c[4], d[0]);
        let v1 = V::splat(0x0).plus_high_product(c[0], d[0]);
        let v8 = v6.plus_low_product(c[0], d[2]);
        let v18 = v14.plus_low_product(c[0], d[3]);
        let v29 = v27.plus_high_product(c[3], d[2]);
        let v34 = v32.plus_low_product(c[4], d[0]);
        let v36 = v35.plus_low_product(c[1], d[4]);
        let v2 = v1.plus_low_product(c[0], d[1]);
        let v10 = v8.plus_low_product(c[2], d[0]);
        let v20 = v18.plus_low_product(c[3], d[0]);
        let v30 = v29.plus_low_product(c[3], d[3]);
        let v38 = v36.plus_low_product(c[4], d[1]);
        let v54 = V::splat(0x91a80070aa5ff2).minus(v34);
        let v73 = v54.plus_high_product(a[1], b[2]);
        let v4 = v2.plus_low_product(c[1], d[0]);
        let v37 = v30.plus_high_product(c[1], d[4]);
        let v52 = V::splat(0x679a000e006666).minus(v10);
        let v53 = V::splat(0x869f00000062d4).minus(v20);
        let v55 = V::splat(0x75fffffff9ffee).minus(v38);
        let v63 = v52.plus_high_product(a[0], b[1]);
        let v67 = v53.plus_high_product(a[1], b[1]);
        let v75 = v73.plus_high_product(a[2], b[1]);
        let v77 = v55.plus_high_product(a[2], b[2]);
        let v39 = v37.plus_high_product(c[4], d[1]);
        let v51 = V::splat(0x482f7ffff73077).minus(v4);
        let v0 = V::splat(0x0).plus_low_product(c[0], d[0]);
        let v61 = v51.plus_high_product(a[0], b[0]);
        let v65 = v63.plus_high_product(a[1], b[0]);
        let v69 = v67.plus_high_product(a[0], b[2]);
        let v76 = v75.plus_low_product(a[2], b[2]);
        let v83 = v77.plus_high_product(a[1], b[3]);
        let v40 = v39.plus_low_product(c[2], d[4]);
        let v50 = V::splat(0x2a7016080070a2).minus(v0);
        let v62 = v61.plus_low_product(a[0], b[1]);
        let v66 = v65.plus_low_product(a[1], b[1]);
        let v71 = v69.plus_high_product(a[2], b[0]);
        let v79 = v76.plus_high_product(a[0], b[3]);
        let v85 = v83.plus_high_product(a[3], b[1]);
        let v42 = v40.plus_low_product(c[4], d[2]);
        let v60 = v50.plus_low_product(a[0], b[0]);
        let v64 = v62.plus_low_product(a[1], b[0]);
        let v68 = v66.plus_low_product(a[0], b[2]);
        let v72 = v71.plus_low_product(a[1], b[2]);
        let v81 = v79.plus_high_product(a[3], b[0]);
        let v86 = v85.plus_low_product(a[2], b[3]);
        let v31 = V::splat(0x0).plus_high_product(c[3], d[3]);
        let v56 = V::splat(0x55fffffff9fff1).minus(v42);
        let v111 = v60.right(52);
        let v70 = v68.plus_low_product(a[2], b[0]);
        let v74 = v72.plus_low_product(a[2], b[1]);
        let v82 = v81.plus_low_product(a[1], b[3]);
        let v87 = v56.plus_high_product(a[2], b[3]);
        let v88 = v86.plus_low_product(a[3], b[2]);
        let v110 = v60;
        let v112 = v64.plus(v111);
        let v113 = v110.xor(V::splat(0xfffffffffffff));
        let v41 = v31.plus_high_product(c[2], d[4]);
        let v114 = v112.plus_low_product(v113, V::splat(0xffffffff000));
        let v78 = v74.plus_low_product(a[0], b[3]);
        let v84 = v82.plus_low_product(a[3], b[1]);
        let v89 = v87.plus_high_product(a[3], b[2]);
        let v93 = v88.plus_high_product(a[0], b[4]);
        let v115 = v70.plus_high_product(v113, V::splat(0xffffffff000));
        let v43 = v41.plus_high_product(c[4], d[2]);
        let v119 = v114.right(52);
        let v80 = v78.plus_low_product(a[3], b[0]);
        let v90 = v89.plus_low_product(a[3], b[3]);
        let v92 = v84.plus_low_product(a[0], b[4]);
        let v95 = v93.plus_high_product(a[4], b[0]);
        let v118 = v114;
        let v120 = v115.plus(v119);
        let v121 = v118.xor(V::splat(0xfffffffffffff));
        let v44 = v43.plus_low_product(c[3], d[4]);
        let v122 = v120.plus_low_product(v121, V::splat(0xffffffff000));
        let v94 = v92.plus_low_product(a[4], b[0]);
        let v96 = v95.plus_low_product(a[1], b[4]);
        let v97 = v90.plus_high_product(a[1], b[4]);
        let v123 = v80.plus_high_product(v121, V::splat(0xffffffff000));
        let v46 = v44.plus_low_product(c[4], d[3]);
        let v127 = v122.right(52);
        let v98 = v96.plus_low_product(a[4], b[1]);
        let v99 = v97.plus_high_product(a[4], b[1]);
        let v116 = v94.plus_low_product(v110, V::splat(0xffffffff0000));
        let v126 = v122;
        let v128 = v123.plus(v127);
        let v129 = v126.xor(V::splat(0xfffffffffffff));
        let v45 = V::splat(0x0).plus_high_product(c[3], d[4]);
        let v57 = V::splat(0x35fffffff9fff4).minus(v46);
        let v130 = v128.plus_low_product(v129, V::splat(0xffffffff000));
        let v91 = v57.plus_high_product(a[3], b[3]);
        let v100 = v99.plus_low_product(a[2], b[4]);
        let v117 = v98.plus_high_product(v110, V::splat(0xffffffff0000));
        let v131 = v116.plus_high_product(v129, V::splat(0xffffffff000));
        let v47 = v45.plus_high_product(c[4], d[3]);
        let v49 = V::splat(0x0).plus_high_product(c[4], d[4]);
        let v135 = v130.right(52);
        let v101 = v91.plus_high_product(a[2], b[4]);
        let v102 = v100.plus_low_product(a[4], b[2]);
        let v124 = v117.plus_low_product(v118, V::splat(0xffffffff0000));
        let v134 = v130;
        let v136 = v131.plus(v135);
        let v137 = v134.xor(V::splat(0xfffffffffffff));
        let v48 = v47.plus_low_product(c[4], d[4]);
        let v59 = V::splat(0x7ffffffeffff).minus(v49);
        let v138 = v136.plus_low_product(v137, V::splat(0xffffffff000));
        let v103 = v101.plus_high_product(a[4], b[2]);
        let v109 = v59.plus_high_product(a[4], b[4]);
        let v125 = v102.plus_high_product(v118, V::splat(0xffffffff0000));
        let v139 = v124.plus_high_product(v137, V::splat(0xffffffff000));
        let v58 = V::splat(0x15fffffff9fff7).minus(v48);
        let v143 = v138.right(52);
        let v104 = v103.plus_low_product(a[3], b[4]);
        let v105 = v58.plus_high_product(a[3], b[4]);
        let v132 = v125.plus_low_product(v126, V::splat(0xffffffff0000));
        let v142 = v138;
        let v144 = v139.plus(v143);
        let v145 = v142.xor(V::splat(0xfffffffffffff));
        let v149 = v109.plus_high_product(v142, V::splat(0xffffffff0000));
        let v146 = v144.plus_low_product(v145, V::splat(0xffffffff000));
        let v106 = v104.plus_low_product(a[4], b[3]);
        let v107 = v105.plus_high_product(a[4], b[3]);
        let v147 = v132.plus_high_product(v145, V::splat(0xffffffff000));
        let v162 = v149.right(48);
        let v164 = v146.plus_low_product(v162, V::splat(0x1));
        let v108 = v107.plus_low_product(a[4], b[4]);
        let v133 = v106.plus_high_product(v126, V::splat(0xffffffff0000));
        let v165 = v147.plus_low_product(v162, V::splat(0xffffffff000));
        let v167 = v164.right(52);
        let v140 = v133.plus_low_product(v134, V::splat(0xffffffff0000));
        let v141 = v108.plus_high_product(v134, V::splat(0xffffffff0000));
        let v168 = v165.plus(v167);
        let v169 = v164.and(V::splat(0xfffffffffffff));
        let v170 = v168.right(52);
        let v148 = v141.plus_low_product(v142, V::splat(0xffffffff0000));
        let v171 = v140.plus(v170);
        let v172 = v168.and(V::splat(0xfffffffffffff));
        let v173 = v171.right(52);
        let v163 = v149.and(V::splat(0xffffffffffff));
        let v175 = v171.and(V::splat(0xfffffffffffff));
        let v174 = v148.plus(v173);
        let v166 = v163.plus_low_product(v162, V::splat(0x10000));
        let v178 = v174.and(V::splat(0xfffffffffffff));
        let v176 = v174.right(52);
        let v177 = v166.plus(v176);
        [
            v169,
            v172,
            v175,
            v178,
            v177,
        ]
    }
    #[inline(always)]
    fn mul_sub_square<V: Vector>(a: &[V; 5], b: &[V; 5], c: &[V; 5]) -> [V; 5] {
        let v5 = V::splat(0x0).plus_high_product(c[0], c[3]);
        let v6 = v5.plus_low_product(c[0], c[4]);
        let v7 = V::splat(0x0).plus_high_product(c[0], c[4]);
        let v3 = V::splat(0x0).plus_high_product(c[0], c[2]);
        let v9 = v6.plus_high_product(c[1], c[2]);
        let v11 = v7.plus_high_product(c[1], c[3]);
        let v1 = V::splat(0x0).plus_high_product(c[0], c[1]);
        let v4 = v3.plus_low_product(c[0], c[3]);
        let v10 = v9.plus_low_product(c[1], c[3]);
        let v12 = v11.plus_low_product(c[1], c[4]);
        let v2 = v1.plus_low_product(c[0], c[2]);
        let v8 = v4.plus_low_product(c[1], c[2]);
        let v14 = v12.plus_low_product(c[2], c[3]);
        let v23 = v10.plus(v10);
        let v32 = v23.plus_low_product(c[2], c[2]);
        let v0 = V::splat(0x0).plus_low_product(c[0], c[1]);
        let v21 = v2.plus(v2);
        let v22 = v8.plus(v8);
        let v24 = v14.plus(v14);
        let v30 = v21.plus_low_product(c[1], c[1]);
        let v31 = v22.plus_high_product(c[1], c[1]);
        let v33 = v24.plus_high_product(c[2], c[2]);
        let v42 = V::splat(0x91c7e070a23fe4).minus(v32);
        let v13 = V::splat(0x0).plus_high_product(c[1], c[4]);
        let v20 = v0.plus(v0);
        let v61 = v42.plus_high_product(a[1], b[2]);
        let v29 = v20.plus_high_product(c[0], c[0]);
        let v40 = V::splat(0x679c000a003468).minus(v30);
        let v41 = V::splat(0x86beffff004216).minus(v31);
        let v43 = V::splat(0x73fffffffbffee).minus(v33);
        let v15 = v13.plus_high_product(c[2], c[3]);
        let v51 = v40.plus_high_product(a[0], b[1]);
        let v55 = v41.plus_high_product(a[1], b[1]);
        let v63 = v61.plus_high_product(a[2], b[1]);
        let v65 = v43.plus_high_product(a[2], b[2]);
        let v39 = V::splat(0x486f80fff6f077).minus(v29);
        let v16 = v15.plus_low_product(c[2], c[4]);
        let v28 = V::splat(0x0).plus_low_product(c[0], c[0]);
        let v49 = v39.plus_high_product(a[0], b[0]);
        let v53 = v51.plus_high_product(a[1], b[0]);
        let v57 = v55.plus_high_product(a[0], b[2]);
        let v64 = v63.plus_low_product(a[2], b[2]);
        let v71 = v65.plus_high_product(a[1], b[3]);
        let v25 = v16.plus(v16);
        let v38 = V::splat(0x2c700e07e0709e).minus(v28);
        let v50 = v49.plus_low_product(a[0], b[1]);
        let v54 = v53.plus_low_product(a[1], b[1]);
        let v59 = v57.plus_high_product(a[2], b[0]);
        let v67 = v64.plus_high_product(a[0], b[3]);
        let v73 = v71.plus_high_product(a[3], b[1]);
        let v34 = v25.plus_low_product(c[3], c[3]);
        let v48 = v38.plus_low_product(a[0], b[0]);
        let v52 = v50.plus_low_product(a[1], b[0]);
        let v56 = v54.plus_low_product(a[0], b[2]);
        let v60 = v59.plus_low_product(a[1], b[2]);
        let v69 = v67.plus_high_product(a[3], b[0]);
        let v74 = v73.plus_low_product(a[2], b[3]);
        let v44 = V::splat(0x53fffffffbfff1).minus(v34);
        let v99 = v48.right(52);
        let v58 = v56.plus_low_product(a[2], b[0]);
        let v62 = v60.plus_low_product(a[2], b[1]);
        let v70 = v69.plus_low_product(a[1], b[3]);
        let v75 = v44.plus_high_product(a[2], b[3]);
        let v76 = v74.plus_low_product(a[3], b[2]);
        let v98 = v48;
        let v100 = v52.plus(v99);
        let v101 = v98.xor(V::splat(0xfffffffffffff));
        let v102 = v100.plus_low_product(v101, V::splat(0xffffffff000));
        let v17 = V::splat(0x0).plus_high_product(c[2], c[4]);
        let v66 = v62.plus_low_product(a[0], b[3]);
        let v72 = v70.plus_low_product(a[3], b[1]);
        let v77 = v75.plus_high_product(a[3], b[2]);
        let v81 = v76.plus_high_product(a[0], b[4]);
        let v103 = v58.plus_high_product(v101, V::splat(0xffffffff000));
        let v107 = v102.right(52);
        let v18 = v17.plus_low_product(c[3], c[4]);
        let v68 = v66.plus_low_product(a[3], b[0]);
        let v78 = v77.plus_low_product(a[3], b[3]);
        let v80 = v72.plus_low_product(a[0], b[4]);
        let v83 = v81.plus_high_product(a[4], b[0]);
        let v106 = v102;
        let v108 = v103.plus(v107);
        let v109 = v106.xor(V::splat(0xfffffffffffff));
        let v110 = v108.plus_low_product(v109, V::splat(0xffffffff000));
        let v26 = v18.plus(v18);
        let v82 = v80.plus_low_product(a[4], b[0]);
        let v84 = v83.plus_low_product(a[1], b[4]);
        let v85 = v78.plus_high_product(a[1], b[4]);
        let v111 = v68.plus_high_product(v109, V::splat(0xffffffff000));
        let v35 = v26.plus_high_product(c[3], c[3]);
        let v115 = v110.right(52);
        let v86 = v84.plus_low_product(a[4], b[1]);
        let v87 = v85.plus_high_product(a[4], b[1]);
        let v104 = v82.plus_low_product(v98, V::splat(0xffffffff0000));
        let v114 = v110;
        let v116 = v111.plus(v115);
        let v117 = v114.xor(V::splat(0xfffffffffffff));
        let v45 = V::splat(0x33fffffffbfff4).minus(v35);
        let v118 = v116.plus_low_product(v117, V::splat(0xffffffff000));
        let v19 = V::splat(0x0).plus_high_product(c[3], c[4]);
        let v79 = v45.plus_high_product(a[3], b[3]);
        let v88 = v87.plus_low_product(a[2], b[4]);
        let v105 = v86.plus_high_product(v98, V::splat(0xffffffff0000));
        let v119 = v104.plus_high_product(v117, V::splat(0xffffffff000));
        let v37 = V::splat(0x0).plus_high_product(c[4], c[4]);
        let v123 = v118.right(52);
        let v27 = v19.plus(v19);
        let v89 = v79.plus_high_product(a[2], b[4]);
        let v90 = v88.plus_low_product(a[4], b[2]);
        let v112 = v105.plus_low_product(v106, V::splat(0xffffffff0000));
        let v122 = v118;
        let v124 = v119.plus(v123);
        let v125 = v122.xor(V::splat(0xfffffffffffff));
        let v36 = v27.plus_low_product(c[4], c[4]);
        let v47 = V::splat(0x3fffffff8000).minus(v37);
        let v126 = v124.plus_low_product(v125, V::splat(0xffffffff000));
        let v91 = v89.plus_high_product(a[4], b[2]);
        let v97 = v47.plus_high_product(a[4], b[4]);
        let v113 = v90.plus_high_product(v106, V::splat(0xffffffff0000));
        let v127 = v112.plus_high_product(v125, V::splat(0xffffffff000));
        let v46 = V::splat(0x13fffffffbfff7).minus(v36);
        let v131 = v126.right(52);
        let v92 = v91.plus_low_product(a[3], b[4]);
        let v93 = v46.plus_high_product(a[3], b[4]);
        let v120 = v113.plus_low_product(v114, V::splat(0xffffffff0000));
        let v130 = v126;
        let v132 = v127.plus(v131);
        let v133 = v130.xor(V::splat(0xfffffffffffff));
        let v137 = v97.plus_high_product(v130, V::splat(0xffffffff0000));
        let v134 = v132.plus_low_product(v133, V::splat(0xffffffff000));
        let v94 = v92.plus_low_product(a[4], b[3]);
        let v95 = v93.plus_high_product(a[4], b[3]);
        let v135 = v120.plus_high_product(v133, V::splat(0xffffffff000));
        let v150 = v137.right(48);
        let v152 = v134.plus_low_product(v150, V::splat(0x1));
        let v96 = v95.plus_low_product(a[4], b[4]);
        let v121 = v94.plus_high_product(v114, V::splat(0xffffffff0000));
        let v153 = v135.plus_low_product(v150, V::splat(0xffffffff000));
        let v155 = v152.right(52);
        let v128 = v121.plus_low_product(v122, V::splat(0xffffffff0000));
        let v129 = v96.plus_high_product(v122, V::splat(0xffffffff0000));
        let v156 = v153.plus(v155);
        let v157 = v152.and(V::splat(0xfffffffffffff));
        let v158 = v156.right(52);
        let v136 = v129.plus_low_product(v130, V::splat(0xffffffff0000));
        let v159 = v128.plus(v158);
        let v160 = v156.and(V::splat(0xfffffffffffff));
        let v161 = v159.right(52);
        let v151 = v137.and(V::splat(0xffffffffffff));
        let v163 = v159.and(V::splat(0xfffffffffffff));
        let v162 = v136.plus(v161);
        let v154 = v151.plus_low_product(v150, V::splat(0x10000));
        let v166 = v162.and(V::splat(0xfffffffffffff));
        let v164 = v162.right(52);
        let v165 = v154.plus(v164);
        [
            v157,
            v160,
            v163,
            v166,
            v165,
        ]
    }
    #[inline(always)]
    fn mul_uncarried<V: Vector>(a: &[V; 5], b: &[V; 5]) -> [V; 5] {
        let v13 = V::splat(0xfffffffeffff).plus_high_product(a[1], b[2]);
        let v3 = V::splat(0xfffffffffffff).plus_high_product(a[0], b[1]);
        let v7 = V::splat(0xfff00000000ff).plus_high_product(a[1], b[1]);
        let v15 = v13.plus_high_product(a[2], b[1]);
        let v17 = V::splat(0x0).plus_high_product(a[2], b[2]);
        let v1 = V::splat(0xeffffffffffff).plus_high_product(a[0], b[0]);
        let v5 = v3.plus_high_product(a[1], b[0]);
        let v9 = v7.plus_high_product(a[0], b[2]);
        let v16 = v15.plus_low_product(a[2], b[2]);
        let v23 = v17.plus_high_product(a[1], b[3]);
        let v2 = v1.plus_low_product(a[0], b[1]);
        let v6 = v5.plus_low_product(a[1], b[1]);
        let v11 = v9.plus_high_product(a[2], b[0]);
        let v19 = v16.plus_high_product(a[0], b[3]);
        let v25 = v23.plus_high_product(a[3], b[1]);
        let v0 = V::splat(0xfffffffffffff).plus_low_product(a[0], b[0]);
        let v4 = v2.plus_low_product(a[1], b[0]);
        let v8 = v6.plus_low_product(a[0], b[2]);
        let v12 = v11.plus_low_product(a[1], b[2]);
        let v21 = v19.plus_high_product(a[3], b[0]);
        let v26 = v25.plus_low_product(a[2], b[3]);
        let v51 = v0.right(52);
        let v10 = v8.plus_low_product(a[2], b[0]);
        let v14 = v12.plus_low_product(a[2], b[1]);
        let v22 = v21.plus_low_product(a[1], b[3]);
        let v28 = v26.plus_low_product(a[3], b[2]);
        let v50 = v0;
        let v52 = v4.plus(v51);
        let v53 = v50.xor(V::splat(0xfffffffffffff));
        let v27 = V::splat(0x0).plus_high_product(a[2], b[3]);
        let v54 = v52.plus_low_product(v53, V::splat(0xffffffff000));
        let v18 = v14.plus_low_product(a[0], b[3]);
        let v24 = v22.plus_low_product(a[3], b[1]);
        let v33 = v28.plus_high_product(a[0], b[4]);
        let v55 = v10.plus_high_product(v53, V::splat(0xffffffff000));
        let v29 = v27.plus_high_product(a[3], b[2]);
        let v59 = v54.right(52);
        let v20 = v18.plus_low_product(a[3], b[0]);
        let v32 = v24.plus_low_product(a[0], b[4]);
        let v35 = v33.plus_high_product(a[4], b[0]);
        let v58 = v54;
        let v60 = v55.plus(v59);
        let v61 = v58.xor(V::splat(0xfffffffffffff));
        let v30 = v29.plus_low_product(a[3], b[3]);
        let v62 = v60.plus_low_product(v61, V::splat(0xffffffff000));
        let v34 = v32.plus_low_product(a[4], b[0]);
        let v36 = v35.plus_low_product(a[1], b[4]);
        let v63 = v20.plus_high_product(v61, V::splat(0xffffffff000));
        let v37 = v30.plus_high_product(a[1], b[4]);
        let v67 = v62.right(52);
        let v31 = V::splat(0x0).plus_high_product(a[3], b[3]);
        let v38 = v36.plus_low_product(a[4], b[1]);
        let v56 = v34.plus_low_product(v50, V::splat(0xffffffff0000));
        let v66 = v62;
        let v68 = v63.plus(v67);
        let v69 = v66.xor(V::splat(0xfffffffffffff));
        let v39 = v37.plus_high_product(a[4], b[1]);
        let v70 = v68.plus_low_product(v69, V::splat(0xffffffff000));
        let v41 = v31.plus_high_product(a[2], b[4]);
        let v57 = v38.plus_high_product(v50, V::splat(0xffffffff0000));
        let v71 = v56.plus_high_product(v69, V::splat(0xffffffff000));
        let v40 = v39.plus_low_product(a[2], b[4]);
        let v75 = v70.right(52);
        let v43 = v41.plus_high_product(a[4], b[2]);
        let v64 = v57.plus_low_product(v58, V::splat(0xffffffff0000));
        let v74 = v70;
        let v76 = v71.plus(v75);
        let v77 = v74.xor(V::splat(0xfffffffffffff));
        let v42 = v40.plus_low_product(a[4], b[2]);
        let v78 = v76.plus_low_product(v77, V::splat(0xffffffff000));
        let v45 = V::splat(0x0).plus_high_product(a[3], b[4]);
        let v44 = v43.plus_low_product(a[3], b[4]);
        let v79 = v64.plus_high_product(v77, V::splat(0xffffffff000));
        let v65 = v42.plus_high_product(v58, V::splat(0xffffffff0000));
        let v83 = v78.right(52);
        let v47 = v45.plus_high_product(a[4], b[3]);
        let v46 = v44.plus_low_product(a[4], b[3]);
        let v82 = v78;
        let v84 = v79.plus(v83);
        let v85 = v82.xor(V::splat(0xfffffffffffff));
        let v72 = v65.plus_low_product(v66, V::splat(0xffffffff0000));
        let v86 = v84.plus_low_product(v85, V::splat(0xffffffff000));
        let v48 = v47.plus_low_product(a[4], b[4]);
        let v73 = v46.plus_high_product(v66, V::splat(0xffffffff0000));
        let v87 = v72.plus_high_product(v85, V::splat(0xffffffff000));
        let v81 = v48.plus_high_product(v74, V::splat(0xffffffff0000));
        let v80 = v73.plus_low_product(v74, V::splat(0xffffffff0000));
        let v49 = V::splat(0x0).plus_high_product(a[4], b[4]);
        let v88 = v81.plus_low_product(v82, V::splat(0xffffffff0000));
        let v89 = v49.plus_high_product(v82, V::splat(0xffffffff0000));
        [
            v86,
            v87,
            v80,
            v88,
            v89,
        ]
    }
    #[inline(always)]
    fn finish_mul<V: Vector>(a: &[V; 5]) -> [V; 5] {
        let v0 = a[0].right(52);
        let v1 = a[1].plus(v0);
        let v2 = a[0].and(V::splat(0xfffffffffffff));
        let v3 = v1.right(52);
        let v4 = a[2].plus(v3);
        let v5 = v1.and(V::splat(0xfffffffffffff));
        let v6 = v4.right(52);
        let v7 = a[3].plus(v6);
        let v8 = v4.and(V::splat(0xfffffffffffff));
        let v9 = v7.right(52);
        let v10 = a[4].plus(v9);
        let v11 = v7.and(V::splat(0xfffffffffffff));
        [
            v2,
            v5,
            v8,
            v11,
            v10,
        ]
    }
    #[inline(always)]
    fn add_uncarried<V: Vector>(a: &[V; 5], b: &[V; 5]) -> [V; 5] {
        let v0 = a[0].plus(b[0]);
        let v1 = a[1].plus(b[1]);
        let v2 = a[2].plus(b[2]);
        let v3 = a[3].plus(b[3]);
        let v4 = a[4].plus(b[4]);
        let v5 = v0.right(52);
        let v6 = v1.plus(v5);
        let v7 = v0.and(V::splat(0xfffffffffffff));
        let v8 = v6.right(52);
        let v9 = v2.plus(v8);
        let v10 = v6.and(V::splat(0xfffffffffffff));
        let v11 = v9.right(52);
        let v12 = v3.plus(v11);
        let v13 = v9.and(V::splat(0xfffffffffffff));
        let v14 = v12.right(52);
        let v15 = v4.plus(v14);
        let v16 = v12.and(V::splat(0xfffffffffffff));
        [
            v7,
            v10,
            v13,
            v16,
            v15,
        ]
    }
}

impl QuadArithmetic for super::moduli::Sm2P {
    const SETTLED_WEIGHT: u64 = 32;
    #[inline(always)]
    fn product<V: Vector>(a: &[V; 5], b: &[V; 5]) -> [V; 5] {
        let v13 = V::splat(0xfffffffeffff).plus_high_product(a[1], b[2]);
        let v3 = V::splat(0xfffffffffffff).plus_high_product(a[0], b[1]);
        let v7 = V::splat(0xfff00000000ff).plus_high_product(a[1], b[1]);
        let v15 = v13.plus_high_product(a[2], b[1]);
        let v17 = V::splat(0x0).plus_high_product(a[2], b[2]);
        let v1 = V::splat(0xeffffffffffff).plus_high_product(a[0], b[0]);
        let v5 = v3.plus_high_product(a[1], b[0]);
        let v9 = v7.plus_high_product(a[0], b[2]);
        let v16 = v15.plus_low_product(a[2], b[2]);
        let v23 = v17.plus_high_product(a[1], b[3]);
        let v2 = v1.plus_low_product(a[0], b[1]);
        let v6 = v5.plus_low_product(a[1], b[1]);
        let v11 = v9.plus_high_product(a[2], b[0]);
        let v19 = v16.plus_high_product(a[0], b[3]);
        let v25 = v23.plus_high_product(a[3], b[1]);
        let v0 = V::splat(0xfffffffffffff).plus_low_product(a[0], b[0]);
        let v4 = v2.plus_low_product(a[1], b[0]);
        let v8 = v6.plus_low_product(a[0], b[2]);
        let v12 = v11.plus_low_product(a[1], b[2]);
        let v21 = v19.plus_high_product(a[3], b[0]);
        let v26 = v25.plus_low_product(a[2], b[3]);
        let v51 = v0.right(52);
        let v10 = v8.plus_low_product(a[2], b[0]);
        let v14 = v12.plus_low_product(a[2], b[1]);
        let v22 = v21.plus_low_product(a[1], b[3]);
        let v28 = v26.plus_low_product(a[3], b[2]);
        let v50 = v0;
        let v52 = v4.plus(v51);
        let v53 = v50.xor(V::splat(0xfffffffffffff));
        let v27 = V::splat(0x0).plus_high_product(a[2], b[3]);
        let v54 = v52.plus_low_product(v53, V::splat(0xffffffff000));
        let v18 = v14.plus_low_product(a[0], b[3]);
        let v24 = v22.plus_low_product(a[3], b[1]);
        let v33 = v28.plus_high_product(a[0], b[4]);
        let v55 = v10.plus_high_product(v53, V::splat(0xffffffff000));
        let v29 = v27.plus_high_product(a[3], b[2]);
        let v59 = v54.right(52);
        let v20 = v18.plus_low_product(a[3], b[0]);
        let v32 = v24.plus_low_product(a[0], b[4]);
        let v35 = v33.plus_high_product(a[4], b[0]);
        let v58 = v54;
        let v60 = v55.plus(v59);
        let v61 = v58.xor(V::splat(0xfffffffffffff));
        let v30 = v29.plus_low_product(a[3], b[3]);
        let v62 = v60.plus_low_product(v61, V::splat(0xffffffff000));
        let v34 = v32.plus_low_product(a[4], b[0]);
        let v36 = v35.plus_low_product(a[1], b[4]);
        let v63 = v20.plus_high_product(v61, V::splat(0xffffffff000));
        let v37 = v30.plus_high_product(a[1], b[4]);
        let v67 = v62.right(52);
        let v31 = V::splat(0x0).plus_high_product(a[3], b[3]);
        let v38 = v36.plus_low_product(a[4], b[1]);
        let v56 = v34.plus_low_product(v50, V::splat(0xffffffff0000));
        let v66 = v62;
        let v68 = v63.plus(v67);
        let v69 = v66.xor(V::splat(0xfffffffffffff));
        let v39 = v37.plus_high_product(a[4], b[1]);
        let v70 = v68.plus_low_product(v69, V::splat(0xffffffff000));
        let v41 = v31.plus_high_product(a[2], b[4]);
        let v57 = v38.plus_high_product(v50, V::splat(0xffffffff0000));
        let v71 = v56.plus_high_product(v69, V::splat(0xffffffff000));
        let v40 = v39.plus_low_product(a[2], b[4]);
        let v75 = v70.right(52);
        let v43 = v41.plus_high_product(a[4], b[2]);
        let v64 = v57.plus_low_product(v58, V::splat(0xffffffff0000));
        let v74 = v70;
        let v76 = v71.plus(v75);
        let v77 = v74.xor(V::splat(0xfffffffffffff));
        let v42 = v40.plus_low_product(a[4], b[2]);
        let v78 = v76.plus_low_product(v77, V::splat(0xffffffff000));
        let v45 = V::splat(0x0).plus_high_product(a[3], b[4]);
        let v44 = v43.plus_low_product(a[3], b[4]);
        let v79 = v64.plus_high_product(v77, V::splat(0xffffffff000));
        let v65 = v42.plus_high_product(v58, V::splat(0xffffffff0000));
        let v83 = v78.right(52);
        let v47 = v45.plus_high_product(a[4], b[3]);
        let v46 = v44.plus_low_product(a[4], b[3]);
        let v82 = v78;
        let v84 = v79.plus(v83);
        let v85 = v82.xor(V::splat(0xfffffffffffff));
        let v72 = v65.plus_low_product(v66, V::splat(0xffffffff0000));
        let v86 = v84.plus_low_product(v85, V::splat(0xffffffff000));
        let v48 = v47.plus_low_product(a[4], b[4]);
        let v73 = v46.plus_high_product(v66, V::splat(0xffffffff0000));
        let v87 = v72.plus_high_product(v85, V::splat(0xffffffff000));
        let v81 = v48.plus_high_product(v74, V::splat(0xffffffff0000));
        let v80 = v73.plus_low_product(v74, V::splat(0xffffffff0000));
        let v49 = V::splat(0x0).plus_high_product(a[4], b[4]);
        let v88 = v81.plus_low_product(v82, V::splat(0xffffffff0000));
        let v89 = v49.plus_high_product(v82, V::splat(0xffffffff0000));
        [
            v86,
            v87,
            v80,
            v88,
            v89,
        ]
    }
    #[inline(always)]
    fn carry<V: Vector>(a: &[V; 5]) -> [V; 5] {
        let v0 = a[0].right(52);
        let v1 = a[1].plus(v0);
        let v2 = a[0].and(V::splat(0xfffffffffffff));
        let v3 = v1.right(52);
        let v4 = a[2].plus(v3);
        let v5 = v1.and(V::splat(0xfffffffffffff));
        let v6 = v4.right(52);
        let v7 = a[3].plus(v6);
        let v8 = v4.and(V::splat(0xfffffffffffff));
        let v9 = v7.right(52);
        let v10 = a[4].plus(v9);
        let v11 = v7.and(V::splat(0xfffffffffffff));
        [
            v2,
            v5,
            v8,
            v11,
            v10,
        ]
    }
    #[inline(always)]
    fn settle<V: Vector>(a: &[V; 5]) -> [V; 5] {
        let v0 = a[0].plus(V::splat(0x12afffffffffffc0));
        let v1 = a[1].plus(V::splat(0xcac00000003fed5));
        let v2 = a[2].plus(V::splat(0x89fffffffffff35));
        let v3 = a[3].plus(V::splat(0x49fffffffffff76));
        let v4 = a[4].plus(V::splat(0x3fffffffbfffb6));
        let v17 = v4.right(48);
        let v18 = v4.and(V::splat(0xffffffffffff));
        let v19 = v0.plus_low_product(v17, V::splat(0x1));
        let v20 = v1.plus_low_product(v17, V::splat(0xffffffff000));
        let v21 = v18.plus_low_product(v17, V::splat(0x10000));
        let v22 = v19.right(52);
        let v23 = v20.plus(v22);
        let v24 = v19.and(V::splat(0xfffffffffffff));
        let v25 = v23.right(52);
        let v26 = v2.plus(v25);
        let v27 = v23.and(V::splat(0xfffffffffffff));
        let v28 = v26.right(52);
        let v29 = v3.plus(v28);
        let v30 = v26.and(V::splat(0xfffffffffffff));
        let v31 = v29.right(52);
        let v32 = v21.plus(v31);
        let v33 = v29.and(V::splat(0xfffffffffffff));
        [
            v24,
            v27,
            v30,
            v33,
            v32,
        ]
    }
}
