mod beginners;
mod bots;
mod coach;
mod gcg;
mod generator;
mod outside;
mod table;
