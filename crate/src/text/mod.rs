//! Reading and writing: board text, tours in any notation with their faults and marks, the logs of
//! searches, proofs, and the codes in links.

pub mod board;
pub mod diagnosis;
pub mod log;
pub mod marking;
pub mod move_code;
pub mod notation;
pub mod numbers;
pub mod plan_code;
pub mod proof;
pub mod tracing;
