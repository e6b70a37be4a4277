//! The judge's loop, for a script that runs the program.

use super::api::{Named, options};
use super::convert::to_js;
use crate::studio::judge::{self, Judgement, MOST_OUTPUT, Run, Test};
use crate::{Result, api};
use tsify::Ts;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct Judge(judge::Judge);

#[wasm_bindgen]
impl Judge {
    #[wasm_bindgen(constructor)]
    pub fn new(named: &Named) -> Result<Self> {
        api::judge(options(named)?).map(Self)
    }

    /// The time that one run may take.
    pub fn seconds(&self) -> f64 {
        self.0.seconds
    }

    /// How much one run may write.
    #[wasm_bindgen(js_name = mostOutput)]
    pub fn most_output() -> usize {
        MOST_OUTPUT
    }

    /// The input to run next, until the judge has finished.
    pub fn test(&mut self) -> Option<Ts<Test>> {
        self.0.examination.test().as_ref().map(to_js)
    }

    pub fn tell(&mut self, run: &Ts<Run>) -> std::result::Result<(), JsError> {
        self.0.examination.tell(run.to_rust()?);
        Ok(())
    }

    pub fn judgement(&self) -> Ts<Judgement> {
        to_js(&self.0.judgement())
    }
}
