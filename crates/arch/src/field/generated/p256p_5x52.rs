// Written by tools/fieldgen; change that and run `make generate`.
//! Montgomery arithmetic modulo 0xffffffff00000001000000000000000000000000ffffffffffffffffffffffff
//! on 5x52 limbs, with R = 2^260.
//!
//! Largest tight limbs: 0xfffffffffffff, 0xfffffffffffff, 0xfffffffffffff, 0xfffffffffffff, 0x1fffffffdfffe
//! Largest loose limbs: 0xfffffffffffff, 0xfffffffffffff, 0xfffffffffffff, 0xfffffffffffff, 0x3fffffffbffff
//!
//! `add`, `sub` and `three_halves` take tight elements and give loose ones. `mul`,
//! `square` and `tighten` take loose and give tight. `sub_both` takes and gives tight.
//! The `mul_sub` routines are like `mul`, but `c` is tight.
#![allow(unused_parens, clippy::identity_op, clippy::unnecessary_cast)]

use crate::field::ifma_quad::QuadArithmetic;
use crate::field::lane_limbs::LaneArithmetic;
use crate::field::vector::Vector;

impl LaneArithmetic<5> for super::moduli::P256P {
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
        let v1 = a[1].plus(V::splat(0x101ffffffffffe));
        let v2 = a[2].plus(V::splat(0xfffffffffffff));
        let v3 = a[3].plus(V::splat(0x10001fffffffff));
        let v4 = a[4].plus(V::splat(0x1fffffffdffff));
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
        let v11 = V::splat(0).minus(v0).and(V::splat(0x80000000000));
        let v12 = v10.plus(v11);
        let v13 = v2.left(51);
        let v14 = v12.plus(v13);
        let v15 = a[2].right(1);
        let v16 = a[2].plus(v15);
        let v17 = v3.left(51);
        let v18 = v16.plus(v17);
        let v19 = a[3].right(1);
        let v20 = a[3].plus(v19);
        let v21 = V::splat(0).minus(v0).and(V::splat(0x800000000));
        let v22 = v20.plus(v21);
        let v23 = v4.left(51);
        let v24 = v22.plus(v23);
        let v25 = a[4].right(1);
        let v26 = a[4].plus(v25);
        let v27 = V::splat(0).minus(v0).and(V::splat(0x7fffffff8000));
        let v28 = v26.plus(v27);
        let v29 = v8.right(52);
        let v30 = v14.plus(v29);
        let v31 = v8.and(V::splat(0xfffffffffffff));
        let v32 = v30.right(52);
        let v33 = v18.plus(v32);
        let v34 = v30.and(V::splat(0xfffffffffffff));
        let v35 = v33.right(52);
        let v36 = v24.plus(v35);
        let v37 = v33.and(V::splat(0xfffffffffffff));
        let v38 = v36.right(52);
        let v39 = v28.plus(v38);
        let v40 = v36.and(V::splat(0xfffffffffffff));
        [
            v31,
            v34,
            v37,
            v40,
            v39,
        ]
    }
    #[inline(always)]
    fn sub_both<V: Vector>(a: &[V; 5], b: &[V; 5], c: &[V; 5]) -> [V; 5] {
        let v0 = a[0].plus(V::splat(0x2ffffffffffffc));
        let v1 = a[1].plus(V::splat(0x203ffffffffffd));
        let v2 = a[2].plus(V::splat(0x1ffffffffffffe));
        let v3 = a[3].plus(V::splat(0x20003ffffffffe));
        let v4 = a[4].plus(V::splat(0x3fffffffbfffe));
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
        let v30 = v11.plus_low_product(v27, V::splat(0xff00000000000));
        let v31 = v12.plus_high_product(v27, V::splat(0xff00000000000));
        let v32 = v31.plus_low_product(v27, V::splat(0xfffffffffffff));
        let v33 = v13.plus_high_product(v27, V::splat(0xfffffffffffff));
        let v34 = v33.plus_low_product(v27, V::splat(0xfffefffffffff));
        let v35 = v28.plus_high_product(v27, V::splat(0xfffefffffffff));
        let v36 = v35.plus_low_product(v27, V::splat(0xffff));
        let v37 = v29.right(52);
        let v38 = v30.plus(v37);
        let v39 = v29.and(V::splat(0xfffffffffffff));
        let v40 = v38.right(52);
        let v41 = v32.plus(v40);
        let v42 = v38.and(V::splat(0xfffffffffffff));
        let v43 = v41.right(52);
        let v44 = v34.plus(v43);
        let v45 = v41.and(V::splat(0xfffffffffffff));
        let v46 = v44.right(52);
        let v47 = v36.plus(v46);
        let v48 = v44.and(V::splat(0xfffffffffffff));
        [
            v39,
            v42,
            v45,
            v48,
            v47,
        ]
    }
    #[inline(always)]
    fn mul<V: Vector>(a: &[V; 5], b: &[V; 5]) -> [V; 5] {
        let v13 = V::splat(0x0).plus_high_product(a[1], b[2]);
        let v15 = v13.plus_high_product(a[2], b[1]);
        let v17 = V::splat(0x0).plus_high_product(a[2], b[2]);
        let v7 = V::splat(0x0).plus_high_product(a[1], b[1]);
        let v16 = v15.plus_low_product(a[2], b[2]);
        let v23 = v17.plus_high_product(a[1], b[3]);
        let v3 = V::splat(0x0).plus_high_product(a[0], b[1]);
        let v9 = v7.plus_high_product(a[0], b[2]);
        let v19 = v16.plus_high_product(a[0], b[3]);
        let v25 = v23.plus_high_product(a[3], b[1]);
        let v5 = v3.plus_high_product(a[1], b[0]);
        let v11 = v9.plus_high_product(a[2], b[0]);
        let v21 = v19.plus_high_product(a[3], b[0]);
        let v26 = v25.plus_low_product(a[2], b[3]);
        let v1 = V::splat(0x0).plus_high_product(a[0], b[0]);
        let v6 = v5.plus_low_product(a[1], b[1]);
        let v12 = v11.plus_low_product(a[1], b[2]);
        let v22 = v21.plus_low_product(a[1], b[3]);
        let v27 = V::splat(0x0).plus_high_product(a[2], b[3]);
        let v28 = v26.plus_low_product(a[3], b[2]);
        let v2 = v1.plus_low_product(a[0], b[1]);
        let v8 = v6.plus_low_product(a[0], b[2]);
        let v14 = v12.plus_low_product(a[2], b[1]);
        let v24 = v22.plus_low_product(a[3], b[1]);
        let v29 = v27.plus_high_product(a[3], b[2]);
        let v33 = v28.plus_high_product(a[0], b[4]);
        let v0 = V::splat(0x0).plus_low_product(a[0], b[0]);
        let v4 = v2.plus_low_product(a[1], b[0]);
        let v10 = v8.plus_low_product(a[2], b[0]);
        let v18 = v14.plus_low_product(a[0], b[3]);
        let v30 = v29.plus_low_product(a[3], b[3]);
        let v32 = v24.plus_low_product(a[0], b[4]);
        let v35 = v33.plus_high_product(a[4], b[0]);
        let v50 = v0;
        let v52 = v4.plus_low_product(v50, V::splat(0x100000000000));
        let v20 = v18.plus_low_product(a[3], b[0]);
        let v34 = v32.plus_low_product(a[4], b[0]);
        let v36 = v35.plus_low_product(a[1], b[4]);
        let v37 = v30.plus_high_product(a[1], b[4]);
        let v53 = v10.plus_high_product(v50, V::splat(0x100000000000));
        let v59 = v52.right(52);
        let v31 = V::splat(0x0).plus_high_product(a[3], b[3]);
        let v38 = v36.plus_low_product(a[4], b[1]);
        let v39 = v37.plus_high_product(a[4], b[1]);
        let v54 = v20.plus_low_product(v50, V::splat(0x1000000000));
        let v55 = v34.plus_high_product(v50, V::splat(0x1000000000));
        let v60 = v53.plus(v59);
        let v58 = v52;
        let v62 = v60.plus_low_product(v58, V::splat(0x100000000000));
        let v40 = v39.plus_low_product(a[2], b[4]);
        let v41 = v31.plus_high_product(a[2], b[4]);
        let v56 = v55.plus_low_product(v50, V::splat(0xffffffff0000));
        let v57 = v38.plus_high_product(v50, V::splat(0xffffffff0000));
        let v63 = v54.plus_high_product(v58, V::splat(0x100000000000));
        let v69 = v62.right(52);
        let v42 = v40.plus_low_product(a[4], b[2]);
        let v43 = v41.plus_high_product(a[4], b[2]);
        let v64 = v56.plus_low_product(v58, V::splat(0x1000000000));
        let v65 = v57.plus_high_product(v58, V::splat(0x1000000000));
        let v70 = v63.plus(v69);
        let v68 = v62;
        let v72 = v70.plus_low_product(v68, V::splat(0x100000000000));
        let v44 = v43.plus_low_product(a[3], b[4]);
        let v66 = v65.plus_low_product(v58, V::splat(0xffffffff0000));
        let v67 = v42.plus_high_product(v58, V::splat(0xffffffff0000));
        let v73 = v64.plus_high_product(v68, V::splat(0x100000000000));
        let v79 = v72.right(52);
        let v45 = V::splat(0x0).plus_high_product(a[3], b[4]);
        let v46 = v44.plus_low_product(a[4], b[3]);
        let v74 = v66.plus_low_product(v68, V::splat(0x1000000000));
        let v75 = v67.plus_high_product(v68, V::splat(0x1000000000));
        let v80 = v73.plus(v79);
        let v78 = v72;
        let v82 = v80.plus_low_product(v78, V::splat(0x100000000000));
        let v47 = v45.plus_high_product(a[4], b[3]);
        let v76 = v75.plus_low_product(v68, V::splat(0xffffffff0000));
        let v77 = v46.plus_high_product(v68, V::splat(0xffffffff0000));
        let v83 = v74.plus_high_product(v78, V::splat(0x100000000000));
        let v89 = v82.right(52);
        let v48 = v47.plus_low_product(a[4], b[4]);
        let v84 = v76.plus_low_product(v78, V::splat(0x1000000000));
        let v85 = v77.plus_high_product(v78, V::splat(0x1000000000));
        let v90 = v83.plus(v89);
        let v88 = v82;
        let v92 = v90.plus_low_product(v88, V::splat(0x100000000000));
        let v86 = v85.plus_low_product(v78, V::splat(0xffffffff0000));
        let v87 = v48.plus_high_product(v78, V::splat(0xffffffff0000));
        let v93 = v84.plus_high_product(v88, V::splat(0x100000000000));
        let v98 = v92.right(52);
        let v94 = v86.plus_low_product(v88, V::splat(0x1000000000));
        let v95 = v87.plus_high_product(v88, V::splat(0x1000000000));
        let v99 = v93.plus(v98);
        let v100 = v92.and(V::splat(0xfffffffffffff));
        let v101 = v99.right(52);
        let v96 = v95.plus_low_product(v88, V::splat(0xffffffff0000));
        let v102 = v94.plus(v101);
        let v103 = v99.and(V::splat(0xfffffffffffff));
        let v49 = V::splat(0x0).plus_high_product(a[4], b[4]);
        let v104 = v102.right(52);
        let v106 = v102.and(V::splat(0xfffffffffffff));
        let v105 = v96.plus(v104);
        let v97 = v49.plus_high_product(v88, V::splat(0xffffffff0000));
        let v109 = v105.and(V::splat(0xfffffffffffff));
        let v107 = v105.right(52);
        let v108 = v97.plus(v107);
        [
            v100,
            v103,
            v106,
            v109,
            v108,
        ]
    }
    #[inline(always)]
    fn square<V: Vector>(a: &[V; 5]) -> [V; 5] {
        let v5 = V::splat(0x0).plus_high_product(a[0], a[3]);
        let v1 = V::splat(0x0).plus_high_product(a[0], a[1]);
        let v3 = V::splat(0x0).plus_high_product(a[0], a[2]);
        let v6 = v5.plus_low_product(a[0], a[4]);
        let v7 = V::splat(0x0).plus_high_product(a[0], a[4]);
        let v0 = V::splat(0x0).plus_low_product(a[0], a[1]);
        let v2 = v1.plus_low_product(a[0], a[2]);
        let v4 = v3.plus_low_product(a[0], a[3]);
        let v9 = v6.plus_high_product(a[1], a[2]);
        let v11 = v7.plus_high_product(a[1], a[3]);
        let v20 = v0.plus(v0);
        let v8 = v4.plus_low_product(a[1], a[2]);
        let v10 = v9.plus_low_product(a[1], a[3]);
        let v12 = v11.plus_low_product(a[1], a[4]);
        let v21 = v2.plus(v2);
        let v28 = V::splat(0x0).plus_low_product(a[0], a[0]);
        let v29 = v20.plus_high_product(a[0], a[0]);
        let v30 = v21.plus_low_product(a[1], a[1]);
        let v13 = V::splat(0x0).plus_high_product(a[1], a[4]);
        let v14 = v12.plus_low_product(a[2], a[3]);
        let v22 = v8.plus(v8);
        let v23 = v10.plus(v10);
        let v38 = v28;
        let v40 = v29.plus_low_product(v38, V::splat(0x100000000000));
        let v31 = v22.plus_high_product(a[1], a[1]);
        let v32 = v23.plus_low_product(a[2], a[2]);
        let v41 = v30.plus_high_product(v38, V::splat(0x100000000000));
        let v15 = v13.plus_high_product(a[2], a[3]);
        let v24 = v14.plus(v14);
        let v47 = v40.right(52);
        let v33 = v24.plus_high_product(a[2], a[2]);
        let v42 = v31.plus_low_product(v38, V::splat(0x1000000000));
        let v43 = v32.plus_high_product(v38, V::splat(0x1000000000));
        let v48 = v41.plus(v47);
        let v16 = v15.plus_low_product(a[2], a[4]);
        let v46 = v40;
        let v50 = v48.plus_low_product(v46, V::splat(0x100000000000));
        let v44 = v43.plus_low_product(v38, V::splat(0xffffffff0000));
        let v45 = v33.plus_high_product(v38, V::splat(0xffffffff0000));
        let v51 = v42.plus_high_product(v46, V::splat(0x100000000000));
        let v17 = V::splat(0x0).plus_high_product(a[2], a[4]);
        let v25 = v16.plus(v16);
        let v57 = v50.right(52);
        let v34 = v25.plus_low_product(a[3], a[3]);
        let v52 = v44.plus_low_product(v46, V::splat(0x1000000000));
        let v53 = v45.plus_high_product(v46, V::splat(0x1000000000));
        let v58 = v51.plus(v57);
        let v18 = v17.plus_low_product(a[3], a[4]);
        let v56 = v50;
        let v60 = v58.plus_low_product(v56, V::splat(0x100000000000));
        let v54 = v53.plus_low_product(v46, V::splat(0xffffffff0000));
        let v55 = v34.plus_high_product(v46, V::splat(0xffffffff0000));
        let v61 = v52.plus_high_product(v56, V::splat(0x100000000000));
        let v26 = v18.plus(v18);
        let v67 = v60.right(52);
        let v35 = v26.plus_high_product(a[3], a[3]);
        let v62 = v54.plus_low_product(v56, V::splat(0x1000000000));
        let v63 = v55.plus_high_product(v56, V::splat(0x1000000000));
        let v68 = v61.plus(v67);
        let v19 = V::splat(0x0).plus_high_product(a[3], a[4]);
        let v66 = v60;
        let v70 = v68.plus_low_product(v66, V::splat(0x100000000000));
        let v64 = v63.plus_low_product(v56, V::splat(0xffffffff0000));
        let v65 = v35.plus_high_product(v56, V::splat(0xffffffff0000));
        let v71 = v62.plus_high_product(v66, V::splat(0x100000000000));
        let v27 = v19.plus(v19);
        let v77 = v70.right(52);
        let v36 = v27.plus_low_product(a[4], a[4]);
        let v72 = v64.plus_low_product(v66, V::splat(0x1000000000));
        let v73 = v65.plus_high_product(v66, V::splat(0x1000000000));
        let v78 = v71.plus(v77);
        let v76 = v70;
        let v80 = v78.plus_low_product(v76, V::splat(0x100000000000));
        let v74 = v73.plus_low_product(v66, V::splat(0xffffffff0000));
        let v75 = v36.plus_high_product(v66, V::splat(0xffffffff0000));
        let v81 = v72.plus_high_product(v76, V::splat(0x100000000000));
        let v86 = v80.right(52);
        let v82 = v74.plus_low_product(v76, V::splat(0x1000000000));
        let v83 = v75.plus_high_product(v76, V::splat(0x1000000000));
        let v87 = v81.plus(v86);
        let v88 = v80.and(V::splat(0xfffffffffffff));
        let v89 = v87.right(52);
        let v84 = v83.plus_low_product(v76, V::splat(0xffffffff0000));
        let v90 = v82.plus(v89);
        let v91 = v87.and(V::splat(0xfffffffffffff));
        let v37 = V::splat(0x0).plus_high_product(a[4], a[4]);
        let v92 = v90.right(52);
        let v94 = v90.and(V::splat(0xfffffffffffff));
        let v93 = v84.plus(v92);
        let v85 = v37.plus_high_product(v76, V::splat(0xffffffff0000));
        let v97 = v93.and(V::splat(0xfffffffffffff));
        let v95 = v93.right(52);
        let v96 = v85.plus(v95);
        [
            v88,
            v91,
            v94,
            v97,
            v96,
        ]
    }
    #[inline(always)]
    fn tighten<V: Vector>(a: &[V; 5]) -> [V; 5] {
        let v0 = a[4].right(48);
        let v1 = a[4].and(V::splat(0xffffffffffff));
        let v2 = a[0].plus_low_product(v0, V::splat(0x1));
        let v3 = a[1].plus_low_product(v0, V::splat(0xff00000000000));
        let v4 = a[2].plus_high_product(v0, V::splat(0xff00000000000));
        let v5 = v4.plus_low_product(v0, V::splat(0xfffffffffffff));
        let v6 = a[3].plus_high_product(v0, V::splat(0xfffffffffffff));
        let v7 = v6.plus_low_product(v0, V::splat(0xfffefffffffff));
        let v8 = v1.plus_high_product(v0, V::splat(0xfffefffffffff));
        let v9 = v8.plus_low_product(v0, V::splat(0xffff));
        let v10 = v2.right(52);
        let v11 = v3.plus(v10);
        let v12 = v2.and(V::splat(0xfffffffffffff));
        let v13 = v11.right(52);
        let v14 = v5.plus(v13);
        let v15 = v11.and(V::splat(0xfffffffffffff));
        let v16 = v14.right(52);
        let v17 = v7.plus(v16);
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
    fn mul_sub_mul<V: Vector>(a: &[V; 5], b: &[V; 5], c: &[V; 5], d: &[V; 5]) -> [V; 5] {
        let v13 = V::splat(0x0).plus_high_product(c[1], d[2]);
        let v15 = v13.plus_high_product(c[2], d[1]);
        let v17 = V::splat(0x0).plus_high_product(c[2], d[2]);
        let v16 = v15.plus_low_product(c[2], d[2]);
        let v23 = v17.plus_high_product(c[1], d[3]);
        let v19 = v16.plus_high_product(c[0], d[3]);
        let v25 = v23.plus_high_product(c[3], d[1]);
        let v7 = V::splat(0x0).plus_high_product(c[1], d[1]);
        let v21 = v19.plus_high_product(c[3], d[0]);
        let v26 = v25.plus_low_product(c[2], d[3]);
        let v9 = v7.plus_high_product(c[0], d[2]);
        let v22 = v21.plus_low_product(c[1], d[3]);
        let v28 = v26.plus_low_product(c[3], d[2]);
        let v11 = v9.plus_high_product(c[2], d[0]);
        let v24 = v22.plus_low_product(c[3], d[1]);
        let v33 = v28.plus_high_product(c[0], d[4]);
        let v3 = V::splat(0x0).plus_high_product(c[0], d[1]);
        let v12 = v11.plus_low_product(c[1], d[2]);
        let v27 = V::splat(0x0).plus_high_product(c[2], d[3]);
        let v32 = v24.plus_low_product(c[0], d[4]);
        let v35 = v33.plus_high_product(c[4], d[0]);
        let v5 = v3.plus_high_product(c[1], d[0]);
        let v14 = v12.plus_low_product(c[2], d[1]);
        let v29 = v27.plus_high_product(c[3], d[2]);
        let v34 = v32.plus_low_product(c[4], d[0]);
        let v36 = v35.plus_low_product(c[1], d[4]);
        let v6 = v5.plus_low_product(c[1], d[1]);
        let v18 = v14.plus_low_product(c[0], d[3]);
        let v30 = v29.plus_low_product(c[3], d[3]);
        let v38 = v36.plus_low_product(c[4], d[1]);
        let v54 = V::splat(0x900059c064fabc).minus(v34);
        let v73 = v54.plus_high_product(a[1], b[2]);
        let v1 = V::splat(0x0).plus_high_product(c[0], d[0]);
        let v8 = v6.plus_low_product(c[0], d[2]);
        let v20 = v18.plus_low_product(c[3], d[0]);
        let v37 = v30.plus_high_product(c[1], d[4]);
        let v55 = V::splat(0x75fffffff9fff1).minus(v38);
        let v75 = v73.plus_high_product(a[2], b[1]);
        let v77 = v55.plus_high_product(a[2], b[2]);
        let v2 = v1.plus_low_product(c[0], d[1]);
        let v10 = v8.plus_low_product(c[2], d[0]);
        let v39 = v37.plus_high_product(c[4], d[1]);
        let v53 = V::splat(0x7ffd29fdfc014e).minus(v20);
        let v67 = v53.plus_high_product(a[1], b[1]);
        let v76 = v75.plus_low_product(a[2], b[2]);
        let v83 = v77.plus_high_product(a[1], b[3]);
        let v4 = v2.plus_low_product(c[1], d[0]);
        let v31 = V::splat(0x0).plus_high_product(c[3], d[3]);
        let v40 = v39.plus_low_product(c[2], d[4]);
        let v52 = V::splat(0x5b55fa0dfb0670).minus(v10);
        let v63 = v52.plus_high_product(a[0], b[1]);
        let v69 = v67.plus_high_product(a[0], b[2]);
        let v79 = v76.plus_high_product(a[0], b[3]);
        let v85 = v83.plus_high_product(a[3], b[1]);
        let v41 = v31.plus_high_product(c[2], d[4]);
        let v42 = v40.plus_low_product(c[4], d[2]);
        let v51 = V::splat(0x3b360103ff564a).minus(v4);
        let v0 = V::splat(0x0).plus_low_product(c[0], d[0]);
        let v61 = v51.plus_high_product(a[0], b[0]);
        let v65 = v63.plus_high_product(a[1], b[0]);
        let v71 = v69.plus_high_product(a[2], b[0]);
        let v81 = v79.plus_high_product(a[3], b[0]);
        let v86 = v85.plus_low_product(a[2], b[3]);
        let v43 = v41.plus_high_product(c[4], d[2]);
        let v56 = V::splat(0x55fffffff9fff4).minus(v42);
        let v50 = V::splat(0x1005ed050fc645).minus(v0);
        let v62 = v61.plus_low_product(a[0], b[1]);
        let v66 = v65.plus_low_product(a[1], b[1]);
        let v72 = v71.plus_low_product(a[1], b[2]);
        let v82 = v81.plus_low_product(a[1], b[3]);
        let v87 = v56.plus_high_product(a[2], b[3]);
        let v88 = v86.plus_low_product(a[3], b[2]);
        let v44 = v43.plus_low_product(c[3], d[4]);
        let v60 = v50.plus_low_product(a[0], b[0]);
        let v64 = v62.plus_low_product(a[1], b[0]);
        let v68 = v66.plus_low_product(a[0], b[2]);
        let v74 = v72.plus_low_product(a[2], b[1]);
        let v84 = v82.plus_low_product(a[3], b[1]);
        let v89 = v87.plus_high_product(a[3], b[2]);
        let v93 = v88.plus_high_product(a[0], b[4]);
        let v46 = v44.plus_low_product(c[4], d[3]);
        let v111 = v60.right(52);
        let v70 = v68.plus_low_product(a[2], b[0]);
        let v78 = v74.plus_low_product(a[0], b[3]);
        let v90 = v89.plus_low_product(a[3], b[3]);
        let v92 = v84.plus_low_product(a[0], b[4]);
        let v95 = v93.plus_high_product(a[4], b[0]);
        let v112 = v64.plus(v111);
        let v57 = V::splat(0x35fffffff9fff7).minus(v46);
        let v110 = v60;
        let v114 = v112.plus_low_product(v110, V::splat(0x100000000000));
        let v80 = v78.plus_low_product(a[3], b[0]);
        let v91 = v57.plus_high_product(a[3], b[3]);
        let v94 = v92.plus_low_product(a[4], b[0]);
        let v96 = v95.plus_low_product(a[1], b[4]);
        let v97 = v90.plus_high_product(a[1], b[4]);
        let v115 = v70.plus_high_product(v110, V::splat(0x100000000000));
        let v45 = V::splat(0x0).plus_high_product(c[3], d[4]);
        let v121 = v114.right(52);
        let v98 = v96.plus_low_product(a[4], b[1]);
        let v99 = v97.plus_high_product(a[4], b[1]);
        let v101 = v91.plus_high_product(a[2], b[4]);
        let v116 = v80.plus_low_product(v110, V::splat(0x1000000000));
        let v117 = v94.plus_high_product(v110, V::splat(0x1000000000));
        let v122 = v115.plus(v121);
        let v47 = v45.plus_high_product(c[4], d[3]);
        let v120 = v114;
        let v124 = v122.plus_low_product(v120, V::splat(0x100000000000));
        let v100 = v99.plus_low_product(a[2], b[4]);
        let v103 = v101.plus_high_product(a[4], b[2]);
        let v118 = v117.plus_low_product(v110, V::splat(0xffffffff0000));
        let v119 = v98.plus_high_product(v110, V::splat(0xffffffff0000));
        let v125 = v116.plus_high_product(v120, V::splat(0x100000000000));
        let v48 = v47.plus_low_product(c[4], d[4]);
        let v131 = v124.right(52);
        let v102 = v100.plus_low_product(a[4], b[2]);
        let v104 = v103.plus_low_product(a[3], b[4]);
        let v126 = v118.plus_low_product(v120, V::splat(0x1000000000));
        let v127 = v119.plus_high_product(v120, V::splat(0x1000000000));
        let v132 = v125.plus(v131);
        let v58 = V::splat(0x15fffffff9fffa).minus(v48);
        let v130 = v124;
        let v134 = v132.plus_low_product(v130, V::splat(0x100000000000));
        let v105 = v58.plus_high_product(a[3], b[4]);
        let v106 = v104.plus_low_product(a[4], b[3]);
        let v128 = v127.plus_low_product(v120, V::splat(0xffffffff0000));
        let v129 = v102.plus_high_product(v120, V::splat(0xffffffff0000));
        let v135 = v126.plus_high_product(v130, V::splat(0x100000000000));
        let v49 = V::splat(0x0).plus_high_product(c[4], d[4]);
        let v141 = v134.right(52);
        let v107 = v105.plus_high_product(a[4], b[3]);
        let v136 = v128.plus_low_product(v130, V::splat(0x1000000000));
        let v137 = v129.plus_high_product(v130, V::splat(0x1000000000));
        let v139 = v106.plus_high_product(v130, V::splat(0xffffffff0000));
        let v142 = v135.plus(v141);
        let v59 = V::splat(0x7fffffff0000).minus(v49);
        let v140 = v134;
        let v144 = v142.plus_low_product(v140, V::splat(0x100000000000));
        let v108 = v107.plus_low_product(a[4], b[4]);
        let v109 = v59.plus_high_product(a[4], b[4]);
        let v138 = v137.plus_low_product(v130, V::splat(0xffffffff0000));
        let v145 = v136.plus_high_product(v140, V::splat(0x100000000000));
        let v147 = v139.plus_high_product(v140, V::splat(0x1000000000));
        let v151 = v144.right(52);
        let v146 = v138.plus_low_product(v140, V::splat(0x1000000000));
        let v148 = v147.plus_low_product(v140, V::splat(0xffffffff0000));
        let v149 = v108.plus_high_product(v140, V::splat(0xffffffff0000));
        let v150 = v144;
        let v152 = v145.plus(v151);
        let v159 = v109.plus_high_product(v150, V::splat(0xffffffff0000));
        let v154 = v152.plus_low_product(v150, V::splat(0x100000000000));
        let v155 = v146.plus_high_product(v150, V::splat(0x100000000000));
        let v156 = v148.plus_low_product(v150, V::splat(0x1000000000));
        let v157 = v149.plus_high_product(v150, V::splat(0x1000000000));
        let v172 = v159.right(48);
        let v174 = v154.plus_low_product(v172, V::splat(0x1));
        let v158 = v157.plus_low_product(v150, V::splat(0xffffffff0000));
        let v175 = v155.plus_low_product(v172, V::splat(0xff00000000000));
        let v176 = v156.plus_high_product(v172, V::splat(0xff00000000000));
        let v182 = v174.right(52);
        let v177 = v176.plus_low_product(v172, V::splat(0xfffffffffffff));
        let v178 = v158.plus_high_product(v172, V::splat(0xfffffffffffff));
        let v183 = v175.plus(v182);
        let v184 = v174.and(V::splat(0xfffffffffffff));
        let v185 = v183.right(52);
        let v173 = v159.and(V::splat(0xffffffffffff));
        let v179 = v178.plus_low_product(v172, V::splat(0xfffefffffffff));
        let v186 = v177.plus(v185);
        let v187 = v183.and(V::splat(0xfffffffffffff));
        let v180 = v173.plus_high_product(v172, V::splat(0xfffefffffffff));
        let v188 = v186.right(52);
        let v190 = v186.and(V::splat(0xfffffffffffff));
        let v189 = v179.plus(v188);
        let v181 = v180.plus_low_product(v172, V::splat(0xffff));
        let v193 = v189.and(V::splat(0xfffffffffffff));
        let v191 = v189.right(52);
        let v192 = v181.plus(v191);
        [
            v184,
            v187,
            v190,
            v193,
            v192,
        ]
    }
    #[inline(always)]
    fn mul_sub_square<V: Vector>(a: &[V; 5], b: &[V; 5], c: &[V; 5]) -> [V; 5] {
        let v5 = V::splat(0x0).plus_high_product(c[0], c[3]);
        let v6 = v5.plus_low_product(c[0], c[4]);
        let v7 = V::splat(0x0).plus_high_product(c[0], c[4]);
        let v9 = v6.plus_high_product(c[1], c[2]);
        let v11 = v7.plus_high_product(c[1], c[3]);
        let v3 = V::splat(0x0).plus_high_product(c[0], c[2]);
        let v10 = v9.plus_low_product(c[1], c[3]);
        let v12 = v11.plus_low_product(c[1], c[4]);
        let v4 = v3.plus_low_product(c[0], c[3]);
        let v14 = v12.plus_low_product(c[2], c[3]);
        let v23 = v10.plus(v10);
        let v32 = v23.plus_low_product(c[2], c[2]);
        let v1 = V::splat(0x0).plus_high_product(c[0], c[1]);
        let v8 = v4.plus_low_product(c[1], c[2]);
        let v24 = v14.plus(v14);
        let v33 = v24.plus_high_product(c[2], c[2]);
        let v42 = V::splat(0x90003bb06ff9c0).minus(v32);
        let v2 = v1.plus_low_product(c[0], c[2]);
        let v13 = V::splat(0x0).plus_high_product(c[1], c[4]);
        let v22 = v8.plus(v8);
        let v61 = v42.plus_high_product(a[1], b[2]);
        let v31 = v22.plus_high_product(c[1], c[1]);
        let v43 = V::splat(0x73fffffffbfff0).minus(v33);
        let v0 = V::splat(0x0).plus_low_product(c[0], c[1]);
        let v15 = v13.plus_high_product(c[2], c[3]);
        let v21 = v2.plus(v2);
        let v63 = v61.plus_high_product(a[2], b[1]);
        let v65 = v43.plus_high_product(a[2], b[2]);
        let v30 = v21.plus_low_product(c[1], c[1]);
        let v41 = V::splat(0x7ffabbfdfb00f2).minus(v31);
        let v16 = v15.plus_low_product(c[2], c[4]);
        let v20 = v0.plus(v0);
        let v55 = v41.plus_high_product(a[1], b[1]);
        let v64 = v63.plus_low_product(a[2], b[2]);
        let v71 = v65.plus_high_product(a[1], b[3]);
        let v29 = v20.plus_high_product(c[0], c[0]);
        let v40 = V::splat(0x5a33fc0bfa0494).minus(v30);
        let v25 = v16.plus(v16);
        let v51 = v40.plus_high_product(a[0], b[1]);
        let v57 = v55.plus_high_product(a[0], b[2]);
        let v67 = v64.plus_high_product(a[0], b[3]);
        let v73 = v71.plus_high_product(a[3], b[1]);
        let v34 = v25.plus_low_product(c[3], c[3]);
        let v39 = V::splat(0x39c40104ff845c).minus(v29);
        let v17 = V::splat(0x0).plus_high_product(c[2], c[4]);
        let v28 = V::splat(0x0).plus_low_product(c[0], c[0]);
        let v49 = v39.plus_high_product(a[0], b[0]);
        let v53 = v51.plus_high_product(a[1], b[0]);
        let v59 = v57.plus_high_product(a[2], b[0]);
        let v69 = v67.plus_high_product(a[3], b[0]);
        let v74 = v73.plus_low_product(a[2], b[3]);
        let v44 = V::splat(0x53fffffffbfff3).minus(v34);
        let v18 = v17.plus_low_product(c[3], c[4]);
        let v38 = V::splat(0x1003f4060fb460).minus(v28);
        let v50 = v49.plus_low_product(a[0], b[1]);
        let v54 = v53.plus_low_product(a[1], b[1]);
        let v60 = v59.plus_low_product(a[1], b[2]);
        let v70 = v69.plus_low_product(a[1], b[3]);
        let v75 = v44.plus_high_product(a[2], b[3]);
        let v76 = v74.plus_low_product(a[3], b[2]);
        let v48 = v38.plus_low_product(a[0], b[0]);
        let v26 = v18.plus(v18);
        let v52 = v50.plus_low_product(a[1], b[0]);
        let v56 = v54.plus_low_product(a[0], b[2]);
        let v62 = v60.plus_low_product(a[2], b[1]);
        let v72 = v70.plus_low_product(a[3], b[1]);
        let v77 = v75.plus_high_product(a[3], b[2]);
        let v81 = v76.plus_high_product(a[0], b[4]);
        let v35 = v26.plus_high_product(c[3], c[3]);
        let v99 = v48.right(52);
        let v58 = v56.plus_low_product(a[2], b[0]);
        let v66 = v62.plus_low_product(a[0], b[3]);
        let v78 = v77.plus_low_product(a[3], b[3]);
        let v80 = v72.plus_low_product(a[0], b[4]);
        let v83 = v81.plus_high_product(a[4], b[0]);
        let v100 = v52.plus(v99);
        let v45 = V::splat(0x33fffffffbfff6).minus(v35);
        let v98 = v48;
        let v102 = v100.plus_low_product(v98, V::splat(0x100000000000));
        let v68 = v66.plus_low_product(a[3], b[0]);
        let v79 = v45.plus_high_product(a[3], b[3]);
        let v82 = v80.plus_low_product(a[4], b[0]);
        let v84 = v83.plus_low_product(a[1], b[4]);
        let v85 = v78.plus_high_product(a[1], b[4]);
        let v103 = v58.plus_high_product(v98, V::splat(0x100000000000));
        let v109 = v102.right(52);
        let v19 = V::splat(0x0).plus_high_product(c[3], c[4]);
        let v86 = v84.plus_low_product(a[4], b[1]);
        let v87 = v85.plus_high_product(a[4], b[1]);
        let v89 = v79.plus_high_product(a[2], b[4]);
        let v104 = v68.plus_low_product(v98, V::splat(0x1000000000));
        let v105 = v82.plus_high_product(v98, V::splat(0x1000000000));
        let v110 = v103.plus(v109);
        let v108 = v102;
        let v112 = v110.plus_low_product(v108, V::splat(0x100000000000));
        let v27 = v19.plus(v19);
        let v88 = v87.plus_low_product(a[2], b[4]);
        let v91 = v89.plus_high_product(a[4], b[2]);
        let v106 = v105.plus_low_product(v98, V::splat(0xffffffff0000));
        let v107 = v86.plus_high_product(v98, V::splat(0xffffffff0000));
        let v113 = v104.plus_high_product(v108, V::splat(0x100000000000));
        let v36 = v27.plus_low_product(c[4], c[4]);
        let v119 = v112.right(52);
        let v90 = v88.plus_low_product(a[4], b[2]);
        let v92 = v91.plus_low_product(a[3], b[4]);
        let v114 = v106.plus_low_product(v108, V::splat(0x1000000000));
        let v115 = v107.plus_high_product(v108, V::splat(0x1000000000));
        let v120 = v113.plus(v119);
        let v46 = V::splat(0x13fffffffbfff9).minus(v36);
        let v118 = v112;
        let v122 = v120.plus_low_product(v118, V::splat(0x100000000000));
        let v93 = v46.plus_high_product(a[3], b[4]);
        let v94 = v92.plus_low_product(a[4], b[3]);
        let v116 = v115.plus_low_product(v108, V::splat(0xffffffff0000));
        let v117 = v90.plus_high_product(v108, V::splat(0xffffffff0000));
        let v123 = v114.plus_high_product(v118, V::splat(0x100000000000));
        let v37 = V::splat(0x0).plus_high_product(c[4], c[4]);
        let v129 = v122.right(52);
        let v95 = v93.plus_high_product(a[4], b[3]);
        let v124 = v116.plus_low_product(v118, V::splat(0x1000000000));
        let v125 = v117.plus_high_product(v118, V::splat(0x1000000000));
        let v127 = v94.plus_high_product(v118, V::splat(0xffffffff0000));
        let v130 = v123.plus(v129);
        let v47 = V::splat(0x3fffffff8000).minus(v37);
        let v128 = v122;
        let v132 = v130.plus_low_product(v128, V::splat(0x100000000000));
        let v96 = v95.plus_low_product(a[4], b[4]);
        let v97 = v47.plus_high_product(a[4], b[4]);
        let v126 = v125.plus_low_product(v118, V::splat(0xffffffff0000));
        let v133 = v124.plus_high_product(v128, V::splat(0x100000000000));
        let v135 = v127.plus_high_product(v128, V::splat(0x1000000000));
        let v139 = v132.right(52);
        let v134 = v126.plus_low_product(v128, V::splat(0x1000000000));
        let v136 = v135.plus_low_product(v128, V::splat(0xffffffff0000));
        let v137 = v96.plus_high_product(v128, V::splat(0xffffffff0000));
        let v138 = v132;
        let v140 = v133.plus(v139);
        let v147 = v97.plus_high_product(v138, V::splat(0xffffffff0000));
        let v142 = v140.plus_low_product(v138, V::splat(0x100000000000));
        let v143 = v134.plus_high_product(v138, V::splat(0x100000000000));
        let v144 = v136.plus_low_product(v138, V::splat(0x1000000000));
        let v145 = v137.plus_high_product(v138, V::splat(0x1000000000));
        let v160 = v147.right(48);
        let v162 = v142.plus_low_product(v160, V::splat(0x1));
        let v146 = v145.plus_low_product(v138, V::splat(0xffffffff0000));
        let v163 = v143.plus_low_product(v160, V::splat(0xff00000000000));
        let v164 = v144.plus_high_product(v160, V::splat(0xff00000000000));
        let v170 = v162.right(52);
        let v165 = v164.plus_low_product(v160, V::splat(0xfffffffffffff));
        let v166 = v146.plus_high_product(v160, V::splat(0xfffffffffffff));
        let v171 = v163.plus(v170);
        let v172 = v162.and(V::splat(0xfffffffffffff));
        let v173 = v171.right(52);
        let v161 = v147.and(V::splat(0xffffffffffff));
        let v167 = v166.plus_low_product(v160, V::splat(0xfffefffffffff));
        let v174 = v165.plus(v173);
        let v175 = v171.and(V::splat(0xfffffffffffff));
        let v168 = v161.plus_high_product(v160, V::splat(0xfffefffffffff));
        let v176 = v174.right(52);
        let v178 = v174.and(V::splat(0xfffffffffffff));
        let v177 = v167.plus(v176);
        let v169 = v168.plus_low_product(v160, V::splat(0xffff));
        let v181 = v177.and(V::splat(0xfffffffffffff));
        let v179 = v177.right(52);
        let v180 = v169.plus(v179);
        [
            v172,
            v175,
            v178,
            v181,
            v180,
        ]
    }
    #[inline(always)]
    fn mul_uncarried<V: Vector>(a: &[V; 5], b: &[V; 5]) -> [V; 5] {
        let v13 = V::splat(0x0).plus_high_product(a[1], b[2]);
        let v15 = v13.plus_high_product(a[2], b[1]);
        let v17 = V::splat(0x0).plus_high_product(a[2], b[2]);
        let v7 = V::splat(0x0).plus_high_product(a[1], b[1]);
        let v16 = v15.plus_low_product(a[2], b[2]);
        let v23 = v17.plus_high_product(a[1], b[3]);
        let v3 = V::splat(0x0).plus_high_product(a[0], b[1]);
        let v9 = v7.plus_high_product(a[0], b[2]);
        let v19 = v16.plus_high_product(a[0], b[3]);
        let v25 = v23.plus_high_product(a[3], b[1]);
        let v5 = v3.plus_high_product(a[1], b[0]);
        let v11 = v9.plus_high_product(a[2], b[0]);
        let v21 = v19.plus_high_product(a[3], b[0]);
        let v26 = v25.plus_low_product(a[2], b[3]);
        let v1 = V::splat(0x0).plus_high_product(a[0], b[0]);
        let v6 = v5.plus_low_product(a[1], b[1]);
        let v12 = v11.plus_low_product(a[1], b[2]);
        let v22 = v21.plus_low_product(a[1], b[3]);
        let v28 = v26.plus_low_product(a[3], b[2]);
        let v27 = V::splat(0x0).plus_high_product(a[2], b[3]);
        let v2 = v1.plus_low_product(a[0], b[1]);
        let v8 = v6.plus_low_product(a[0], b[2]);
        let v14 = v12.plus_low_product(a[2], b[1]);
        let v24 = v22.plus_low_product(a[3], b[1]);
        let v33 = v28.plus_high_product(a[0], b[4]);
        let v29 = v27.plus_high_product(a[3], b[2]);
        let v0 = V::splat(0x0).plus_low_product(a[0], b[0]);
        let v4 = v2.plus_low_product(a[1], b[0]);
        let v10 = v8.plus_low_product(a[2], b[0]);
        let v18 = v14.plus_low_product(a[0], b[3]);
        let v32 = v24.plus_low_product(a[0], b[4]);
        let v35 = v33.plus_high_product(a[4], b[0]);
        let v30 = v29.plus_low_product(a[3], b[3]);
        let v50 = v0;
        let v52 = v4.plus_low_product(v50, V::splat(0x100000000000));
        let v20 = v18.plus_low_product(a[3], b[0]);
        let v34 = v32.plus_low_product(a[4], b[0]);
        let v36 = v35.plus_low_product(a[1], b[4]);
        let v53 = v10.plus_high_product(v50, V::splat(0x100000000000));
        let v37 = v30.plus_high_product(a[1], b[4]);
        let v59 = v52.right(52);
        let v31 = V::splat(0x0).plus_high_product(a[3], b[3]);
        let v38 = v36.plus_low_product(a[4], b[1]);
        let v54 = v20.plus_low_product(v50, V::splat(0x1000000000));
        let v55 = v34.plus_high_product(v50, V::splat(0x1000000000));
        let v60 = v53.plus(v59);
        let v39 = v37.plus_high_product(a[4], b[1]);
        let v58 = v52;
        let v62 = v60.plus_low_product(v58, V::splat(0x100000000000));
        let v41 = v31.plus_high_product(a[2], b[4]);
        let v56 = v55.plus_low_product(v50, V::splat(0xffffffff0000));
        let v57 = v38.plus_high_product(v50, V::splat(0xffffffff0000));
        let v63 = v54.plus_high_product(v58, V::splat(0x100000000000));
        let v40 = v39.plus_low_product(a[2], b[4]);
        let v69 = v62.right(52);
        let v43 = v41.plus_high_product(a[4], b[2]);
        let v64 = v56.plus_low_product(v58, V::splat(0x1000000000));
        let v65 = v57.plus_high_product(v58, V::splat(0x1000000000));
        let v70 = v63.plus(v69);
        let v42 = v40.plus_low_product(a[4], b[2]);
        let v68 = v62;
        let v72 = v70.plus_low_product(v68, V::splat(0x100000000000));
        let v44 = v43.plus_low_product(a[3], b[4]);
        let v66 = v65.plus_low_product(v58, V::splat(0xffffffff0000));
        let v73 = v64.plus_high_product(v68, V::splat(0x100000000000));
        let v67 = v42.plus_high_product(v58, V::splat(0xffffffff0000));
        let v79 = v72.right(52);
        let v45 = V::splat(0x0).plus_high_product(a[3], b[4]);
        let v46 = v44.plus_low_product(a[4], b[3]);
        let v74 = v66.plus_low_product(v68, V::splat(0x1000000000));
        let v80 = v73.plus(v79);
        let v75 = v67.plus_high_product(v68, V::splat(0x1000000000));
        let v78 = v72;
        let v82 = v80.plus_low_product(v78, V::splat(0x100000000000));
        let v47 = v45.plus_high_product(a[4], b[3]);
        let v77 = v46.plus_high_product(v68, V::splat(0xffffffff0000));
        let v83 = v74.plus_high_product(v78, V::splat(0x100000000000));
        let v76 = v75.plus_low_product(v68, V::splat(0xffffffff0000));
        let v89 = v82.right(52);
        let v48 = v47.plus_low_product(a[4], b[4]);
        let v85 = v77.plus_high_product(v78, V::splat(0x1000000000));
        let v90 = v83.plus(v89);
        let v84 = v76.plus_low_product(v78, V::splat(0x1000000000));
        let v88 = v82;
        let v92 = v90.plus_low_product(v88, V::splat(0x100000000000));
        let v87 = v48.plus_high_product(v78, V::splat(0xffffffff0000));
        let v86 = v85.plus_low_product(v78, V::splat(0xffffffff0000));
        let v93 = v84.plus_high_product(v88, V::splat(0x100000000000));
        let v95 = v87.plus_high_product(v88, V::splat(0x1000000000));
        let v94 = v86.plus_low_product(v88, V::splat(0x1000000000));
        let v49 = V::splat(0x0).plus_high_product(a[4], b[4]);
        let v96 = v95.plus_low_product(v88, V::splat(0xffffffff0000));
        let v97 = v49.plus_high_product(v88, V::splat(0xffffffff0000));
        [
            v92,
            v93,
            v94,
            v96,
            v97,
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

impl QuadArithmetic for super::moduli::P256P {
    const SETTLED_WEIGHT: u64 = 32;
    #[inline(always)]
    fn product<V: Vector>(a: &[V; 5], b: &[V; 5]) -> [V; 5] {
        let v13 = V::splat(0x0).plus_high_product(a[1], b[2]);
        let v15 = v13.plus_high_product(a[2], b[1]);
        let v17 = V::splat(0x0).plus_high_product(a[2], b[2]);
        let v7 = V::splat(0x0).plus_high_product(a[1], b[1]);
        let v16 = v15.plus_low_product(a[2], b[2]);
        let v23 = v17.plus_high_product(a[1], b[3]);
        let v3 = V::splat(0x0).plus_high_product(a[0], b[1]);
        let v9 = v7.plus_high_product(a[0], b[2]);
        let v19 = v16.plus_high_product(a[0], b[3]);
        let v25 = v23.plus_high_product(a[3], b[1]);
        let v5 = v3.plus_high_product(a[1], b[0]);
        let v11 = v9.plus_high_product(a[2], b[0]);
        let v21 = v19.plus_high_product(a[3], b[0]);
        let v26 = v25.plus_low_product(a[2], b[3]);
        let v1 = V::splat(0x0).plus_high_product(a[0], b[0]);
        let v6 = v5.plus_low_product(a[1], b[1]);
        let v12 = v11.plus_low_product(a[1], b[2]);
        let v22 = v21.plus_low_product(a[1], b[3]);
        let v28 = v26.plus_low_product(a[3], b[2]);
        let v27 = V::splat(0x0).plus_high_product(a[2], b[3]);
        let v2 = v1.plus_low_product(a[0], b[1]);
        let v8 = v6.plus_low_product(a[0], b[2]);
        let v14 = v12.plus_low_product(a[2], b[1]);
        let v24 = v22.plus_low_product(a[3], b[1]);
        let v33 = v28.plus_high_product(a[0], b[4]);
        let v29 = v27.plus_high_product(a[3], b[2]);
        let v0 = V::splat(0x0).plus_low_product(a[0], b[0]);
        let v4 = v2.plus_low_product(a[1], b[0]);
        let v10 = v8.plus_low_product(a[2], b[0]);
        let v18 = v14.plus_low_product(a[0], b[3]);
        let v32 = v24.plus_low_product(a[0], b[4]);
        let v35 = v33.plus_high_product(a[4], b[0]);
        let v30 = v29.plus_low_product(a[3], b[3]);
        let v50 = v0;
        let v52 = v4.plus_low_product(v50, V::splat(0x100000000000));
        let v20 = v18.plus_low_product(a[3], b[0]);
        let v34 = v32.plus_low_product(a[4], b[0]);
        let v36 = v35.plus_low_product(a[1], b[4]);
        let v53 = v10.plus_high_product(v50, V::splat(0x100000000000));
        let v37 = v30.plus_high_product(a[1], b[4]);
        let v59 = v52.right(52);
        let v31 = V::splat(0x0).plus_high_product(a[3], b[3]);
        let v38 = v36.plus_low_product(a[4], b[1]);
        let v54 = v20.plus_low_product(v50, V::splat(0x1000000000));
        let v55 = v34.plus_high_product(v50, V::splat(0x1000000000));
        let v60 = v53.plus(v59);
        let v39 = v37.plus_high_product(a[4], b[1]);
        let v58 = v52;
        let v62 = v60.plus_low_product(v58, V::splat(0x100000000000));
        let v41 = v31.plus_high_product(a[2], b[4]);
        let v56 = v55.plus_low_product(v50, V::splat(0xffffffff0000));
        let v57 = v38.plus_high_product(v50, V::splat(0xffffffff0000));
        let v63 = v54.plus_high_product(v58, V::splat(0x100000000000));
        let v40 = v39.plus_low_product(a[2], b[4]);
        let v69 = v62.right(52);
        let v43 = v41.plus_high_product(a[4], b[2]);
        let v64 = v56.plus_low_product(v58, V::splat(0x1000000000));
        let v65 = v57.plus_high_product(v58, V::splat(0x1000000000));
        let v70 = v63.plus(v69);
        let v42 = v40.plus_low_product(a[4], b[2]);
        let v68 = v62;
        let v72 = v70.plus_low_product(v68, V::splat(0x100000000000));
        let v44 = v43.plus_low_product(a[3], b[4]);
        let v66 = v65.plus_low_product(v58, V::splat(0xffffffff0000));
        let v73 = v64.plus_high_product(v68, V::splat(0x100000000000));
        let v67 = v42.plus_high_product(v58, V::splat(0xffffffff0000));
        let v79 = v72.right(52);
        let v45 = V::splat(0x0).plus_high_product(a[3], b[4]);
        let v46 = v44.plus_low_product(a[4], b[3]);
        let v74 = v66.plus_low_product(v68, V::splat(0x1000000000));
        let v80 = v73.plus(v79);
        let v75 = v67.plus_high_product(v68, V::splat(0x1000000000));
        let v78 = v72;
        let v82 = v80.plus_low_product(v78, V::splat(0x100000000000));
        let v47 = v45.plus_high_product(a[4], b[3]);
        let v77 = v46.plus_high_product(v68, V::splat(0xffffffff0000));
        let v83 = v74.plus_high_product(v78, V::splat(0x100000000000));
        let v76 = v75.plus_low_product(v68, V::splat(0xffffffff0000));
        let v89 = v82.right(52);
        let v48 = v47.plus_low_product(a[4], b[4]);
        let v85 = v77.plus_high_product(v78, V::splat(0x1000000000));
        let v90 = v83.plus(v89);
        let v84 = v76.plus_low_product(v78, V::splat(0x1000000000));
        let v88 = v82;
        let v92 = v90.plus_low_product(v88, V::splat(0x100000000000));
        let v87 = v48.plus_high_product(v78, V::splat(0xffffffff0000));
        let v86 = v85.plus_low_product(v78, V::splat(0xffffffff0000));
        let v93 = v84.plus_high_product(v88, V::splat(0x100000000000));
        let v95 = v87.plus_high_product(v88, V::splat(0x1000000000));
        let v94 = v86.plus_low_product(v88, V::splat(0x1000000000));
        let v49 = V::splat(0x0).plus_high_product(a[4], b[4]);
        let v96 = v95.plus_low_product(v88, V::splat(0xffffffff0000));
        let v97 = v49.plus_high_product(v88, V::splat(0xffffffff0000));
        [
            v92,
            v93,
            v94,
            v96,
            v97,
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
        let v0 = a[0].plus(V::splat(0x14afffffffffffbf));
        let v1 = a[1].plus(V::splat(0xea40ffffffffeb5));
        let v2 = a[2].plus(V::splat(0xaafffffffffff16));
        let v3 = a[3].plus(V::splat(0x4a0040fffffff55));
        let v4 = a[4].plus(V::splat(0x40ffffffbeffb6));
        let v17 = v4.right(48);
        let v18 = v4.and(V::splat(0xffffffffffff));
        let v19 = v0.plus_low_product(v17, V::splat(0x1));
        let v20 = v1.plus_low_product(v17, V::splat(0xff00000000000));
        let v21 = v2.plus_high_product(v17, V::splat(0xff00000000000));
        let v22 = v21.plus_low_product(v17, V::splat(0xfffffffffffff));
        let v23 = v3.plus_high_product(v17, V::splat(0xfffffffffffff));
        let v24 = v23.plus_low_product(v17, V::splat(0xfffefffffffff));
        let v25 = v18.plus_high_product(v17, V::splat(0xfffefffffffff));
        let v26 = v25.plus_low_product(v17, V::splat(0xffff));
        let v27 = v19.right(52);
        let v28 = v20.plus(v27);
        let v29 = v19.and(V::splat(0xfffffffffffff));
        let v30 = v28.right(52);
        let v31 = v22.plus(v30);
        let v32 = v28.and(V::splat(0xfffffffffffff));
        let v33 = v31.right(52);
        let v34 = v24.plus(v33);
        let v35 = v31.and(V::splat(0xfffffffffffff));
        let v36 = v34.right(52);
        let v37 = v26.plus(v36);
        let v38 = v34.and(V::splat(0xfffffffffffff));
        [
            v29,
            v32,
            v35,
            v38,
            v37,
        ]
    }
}
