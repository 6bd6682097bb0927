mod generator;
mod outside;
