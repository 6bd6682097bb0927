//! Fits the network that rates puzzles, and measures it and the motifs on Lichess's puzzles.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;
use mallette_chess::puzzles::difficulty::{
    CENTRE, FEATURES, Neuron, SPREAD, activation, features, output,
};
use mallette_chess::puzzles::{self, Puzzle};
use mallette_chess::tactics::{Motif, motifs};
use mallette_chess::{Move, Position};
use mallette_game::seeded;
use rand::RngExt;
use rand::seq::SliceRandom;

use super::mine::PUZZLES;
use crate::in_repository;

/// Several small networks are fitted apart and averaged, which is steadier than one large one.
const NETWORKS: u64 = 6;
const NEURONS: usize = 16;
const EPOCHS: u16 = 60;
const STEP: f32 = 0.006;
const DECAY: f32 = 0.002;
/// One puzzle in this many is kept out of the fit.
const KEPT_OUT: usize = 4;

#[derive(clap::Args)]
pub struct Args {
    /// Tab-separated: a position, its solution, its rating, and for `motifs` its themes.
    file: PathBuf,
}

type Sample = ([f32; FEATURES], f32);

/// A position, its solution, its rating and its themes.
type Labelled = (Position, Vec<Move>, u16, Vec<Motif>);

fn read(path: &Path) -> Result<Vec<Labelled>> {
    let read_line = |line: &str| {
        let line = format!("{line}\t");
        let puzzle = Puzzle::parse(&line)?;
        let motifs = Motif::ALL.into_iter().filter(|motif| puzzle.has(*motif)).collect();
        Some((puzzle.fen.parse().ok()?, puzzle.solution(), puzzle.rating, motifs))
    };
    Ok(fs::read_to_string(path)?.lines().filter_map(read_line).collect())
}

fn network(mut samples: Vec<&Sample>, seed: u64) -> Vec<Neuron> {
    let rng = &mut seeded(seed);
    let mut neurons: Vec<Neuron> =
        (0..NEURONS).map(|_| std::array::from_fn(|_| rng.random_range(-0.15..0.15))).collect();
    for epoch in 0..EPOCHS {
        let step = STEP * f32::from(EPOCHS - epoch) / f32::from(EPOCHS);
        samples.shuffle(rng);
        for (features, target) in &samples {
            let error = (output(&neurons, features) - target).clamp(-1.0, 1.0);
            for neuron in &mut neurons {
                let activation = activation(neuron, features);
                let slope = if activation > 0.0 { error * neuron[FEATURES + 1] } else { 0.0 };
                for (weight, input) in neuron.iter_mut().zip(features.iter().chain(&[1.0])) {
                    *weight -= step * (slope * input + DECAY * *weight);
                }
                neuron[FEATURES + 1] -= step * (error * activation + DECAY * neuron[FEATURES + 1]);
            }
        }
    }
    neurons.iter_mut().for_each(|neuron| neuron[FEATURES + 1] /= NETWORKS as f32);
    neurons
}

fn rank_correlation(pairs: &[[f32; 2]]) -> f64 {
    let ranks = [0, 1].map(|side| {
        let mut sorted: Vec<_> = pairs.iter().map(|pair| pair[side]).collect();
        sorted.sort_by(f32::total_cmp);
        let rank = |pair: &[f32; 2]| sorted.partition_point(|other| *other < pair[side]) as f64;
        pairs.iter().map(rank).collect::<Vec<_>>()
    });
    let squares: f64 = ranks[0].iter().zip(&ranks[1]).map(|(a, b)| (a - b).powi(2)).sum();
    let count = pairs.len() as f64;
    1.0 - 6.0 * squares / (count * (count * count - 1.0))
}

pub fn fit(Args { file }: &Args) -> Result<()> {
    let sample = |(position, solution, rating, _): &(Position, Vec<Move>, u16, _)| {
        (features(position, solution), (f32::from(*rating) - CENTRE) / SPREAD)
    };
    let samples: Vec<Sample> = read(file)?.iter().map(sample).collect();
    let fitted = samples.iter().enumerate().filter(|(place, _)| place % KEPT_OUT != 0);
    let fitted: Vec<_> = fitted.map(|(_, sample)| sample).collect();
    let neurons: Vec<_> = (0..NETWORKS).flat_map(|seed| network(fitted.clone(), seed)).collect();
    let kept_out = samples.iter().step_by(KEPT_OUT);
    let pairs: Vec<_> =
        kept_out.map(|(features, rating)| [output(&neurons, features), *rating]).collect();
    println!(
        "rank correlation {:.3} on {} puzzles kept out",
        rank_correlation(&pairs),
        pairs.len()
    );
    let bytes: Vec<_> = neurons.iter().flatten().flat_map(|weight| weight.to_le_bytes()).collect();
    Ok(fs::write(in_repository("crates/chess/data/difficulty.bin"), bytes)?)
}

/// Gives the shipped puzzles their ratings and themes again, and keeps their order.
pub fn relabel() -> Result<()> {
    let path = in_repository(PUZZLES);
    let line = |(position, solution, ..): &(Position, Vec<Move>, _, _)| {
        puzzles::written(position, solution) + "\n"
    };
    Ok(fs::write(&path, read(&path)?.iter().map(line).collect::<String>())?)
}

/// The odd lines are for tuning, and the even ones are kept out of it.
pub fn measure_motifs(Args { file }: &Args) -> Result<()> {
    let puzzles = read(file)?;
    for (half, name) in ["tuning", "kept out"].into_iter().enumerate() {
        let puzzles = puzzles.iter().skip(half).step_by(2);
        let pairs: Vec<_> =
            puzzles.map(|(position, line, _, tagged)| (motifs(position, line), tagged)).collect();
        for motif in &Motif::ALL {
            let named = pairs.iter().filter(|(found, _)| found.contains(motif));
            let right = named.clone().filter(|(_, tagged)| tagged.contains(motif)).count();
            let tagged = pairs.iter().filter(|(_, tagged)| tagged.contains(motif)).count();
            println!(
                "{name}\t{}\tfound {right} of {tagged}\tright {right} of {}",
                motif.name(),
                named.count()
            );
        }
    }
    Ok(())
}
