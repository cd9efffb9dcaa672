//! `lfsr code`. The ignored tests need assemblers and a C compiler, and `.ci/run` runs them.

use std::{fmt::Write, fs, path::Path, process::Command};

use iz80::{Machine, Reg8, Reg16};
use mos6502::{
    instruction::Nmos6502,
    memory::{Bus, Memory},
};
use pitfall81::ShiftRegister;

use crate::run::{command, failure, transcript};

const ROUTINES: [&str; 2] = ["lfsr_forwards", "lfsr_back"];
/// Pitfall's, none, all, each end alone, and some with and without a way back.
const MASKS: [u8; 12] = [0xB8, 0x00, 0xFF, 0x01, 0x80, 0x81, 0x1D, 0x38, 0x8E, 0xA5, 0x7E, 0x63];
/// An emulator that has not returned after this many instructions never will.
const PATIENCE: usize = 100;

/// The options for these taps in each form, shift and gate.
fn wirings(width: u8, taps: u64) -> impl Iterator<Item = String> {
    let kinds = itertools::iproduct!(["fibonacci", "galois"], ["left", "right"], ["xor", "xnor"]);
    kinds.map(move |(form, shift, gate)| {
        format!("--convention code --width {width} --taps {taps:#X} --seed 0x1 --form {form} --shift {shift} --gate {gate}")
    })
}

fn source(language: &str, wiring: &str) -> String {
    let output = command(&format!("lfsr code --language {language} {wiring}")).output().unwrap();
    assert!(output.status.success(), "{wiring}: {output:?}");
    String::from_utf8(output.stdout).unwrap()
}

/// What each routine must make of a state.
fn expected(register: ShiftRegister, state: u64) -> Vec<u64> {
    let register = register.with_state(state).unwrap();
    [register.forwards()].into_iter().chain(register.back()).map(ShiftRegister::state).collect()
}

/// Runs a tool, which must have no complaint.
fn tool(folder: &Path, line: &str) -> String {
    let words = shell_words::split(line).unwrap();
    let output =
        Command::new(&words[0]).args(&words[1..]).current_dir(folder).output().expect(line);
    assert!(output.status.success() && output.stderr.is_empty(), "{line}: {output:?}");
    String::from_utf8(output.stdout).unwrap()
}

/// The lines that a program starts with, and the command that turns main.asm into main.bin.
type Assembler = (&'static str, &'static str);

const DASM: Assembler = (" processor 6502\n org 0\n", "dasm main.asm -f3 -omain.bin");
const PASMO: Assembler = (" org 0\n", "pasmo main.asm main.bin");
const FOR_Z80: [Assembler; 2] = [PASMO, (" org 0\n", "z80asm -o main.bin main.asm")];
const FOR_6502: [Assembler; 3] = [
    DASM,
    (" .org 0\n", "cl65 -t none -o main.bin main.asm"),
    (" * = 0\n", "acme -f plain -o main.bin main.asm"),
];

fn assemble((head, command): Assembler, source: &str) -> Vec<u8> {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("main.asm"), format!("{head}{source}")).unwrap();
    tool(folder.path(), command);
    fs::read(folder.path().join("main.bin")).unwrap()
}

/// Assembles each wiring's routines after a call to each, and before those of another register.
fn check_assembly(
    language: &str,
    assemblers: &[Assembler],
    call: &str,
    run: fn(&[u8], u16, u8) -> u8,
) {
    const CALL_BYTES: u16 = 3;
    let other = source(language, "--name dice --form galois");
    for wiring in MASKS.into_iter().flat_map(|mask| wirings(8, mask.into())) {
        let register = wiring.parse().unwrap();
        let names = &ROUTINES[..expected(register, 0).len()];
        let calls = names.iter().map(|name| format!(" {call} {name}\n")).collect::<String>();
        let source = format!("{calls}{}{other}", source(language, &wiring));
        let programs = assemblers.iter().map(|&assembler| assemble(assembler, &source));
        let program = programs.clone().next().unwrap();
        assert!(programs.skip(1).all(|same| same == program), "{wiring}");
        for state in 0..=u8::MAX {
            let starts = (0..names.len() as u16).map(|index| index * CALL_BYTES);
            let made = Vec::from_iter(starts.map(|start| u64::from(run(&program, start, state))));
            assert_eq!(made, expected(register, state.into()), "{wiring}, from {state:#04X}");
        }
    }
}

#[test]
#[ignore = "needs pasmo and z80asm"]
fn z80_routines_step_every_state() {
    check_assembly("z80", &FOR_Z80, "call", |program, start, state| {
        const KEPT: [Reg8; 5] = [Reg8::C, Reg8::D, Reg8::E, Reg8::H, Reg8::L];
        let (mut cpu, mut machine) = (iz80::Cpu::new_z80(), iz80::PlainMachine::new());
        (0..).zip(program).for_each(|(address, &byte)| machine.poke(address, byte));
        cpu.registers().set_pc(start);
        cpu.registers().set16(Reg16::SP, 0x8000);
        // The flags must not matter, so they vary.
        for register in [Reg8::A, Reg8::F].into_iter().chain(KEPT) {
            cpu.registers().set8(register, state);
        }
        let has_returned = (0..PATIENCE).any(|_| {
            cpu.execute_instruction(&mut machine);
            cpu.registers().pc() == start + 3 && cpu.registers().get16(Reg16::SP) == 0x8000
        });
        assert!(has_returned && KEPT.iter().all(|&kept| cpu.registers().get8(kept) == state));
        cpu.registers().a()
    });
}

#[test]
#[ignore = "needs dasm, cc65 and acme"]
fn mos6502_routines_step_every_state() {
    check_assembly("6502", &FOR_6502, "jsr", |program, start, state| {
        let mut cpu = mos6502::cpu::CPU::new(Memory::new(), Nmos6502);
        cpu.memory.set_bytes(0, program);
        cpu.registers.program_counter = start;
        cpu.registers.stack_pointer.0 = 0xFF;
        (cpu.registers.accumulator, cpu.registers.index_y) = (state, state);
        cpu.registers.status.set(mos6502::registers::Status::PS_CARRY, state % 3 == 0);
        let has_returned = (0..PATIENCE).any(|_| {
            cpu.single_step();
            cpu.registers.program_counter == start + 3 && cpu.registers.stack_pointer.0 == 0xFF
        });
        assert!(has_returned && cpu.registers.index_y == state);
        cpu.registers.accumulator
    });
}

#[test]
#[ignore = "needs pasmo"]
fn pitfalls_z80_routines_take_eight_and_nine_bytes() {
    assert_eq!(assemble(PASMO, &(source("z80", "") + " db lfsr_back"))[8 + 9..], [8]);
}

#[test]
#[ignore = "needs dasm"]
fn routines_before_the_programs_address_are_an_error() {
    let folder = tempfile::tempdir().unwrap();
    let program =
        format!(" processor 6502\n{} org $F000\n jsr lfsr_forwards\n", source("6502", ""));
    fs::write(folder.path().join("main.asm"), program).unwrap();
    let dasm = Command::new("dasm").args(DASM.1.split(' ').skip(1)).current_dir(&folder).output();
    assert!(!dasm.unwrap().status.success());
}

#[test]
fn a_name_is_one_that_every_language_takes() {
    let source = source("c", "--name dice --taps 7,5");
    assert!(source.contains("dice_forwards(") && source.contains("dice_back("), "{source}");
    assert!(source.contains("Period: 15,") && !source.contains("lfsr_"), "{source}");
    for name in ["2d", "my-dice", "dé", "''"] {
        let output = command(&format!("lfsr code --language z80 --name {name}")).output().unwrap();
        assert!(failure(output, 2).contains("a name is a letter"), "{name}");
    }
}

/// Every state up to 9 bits, and 512 scattered ones past that.
#[test]
#[ignore = "needs a C compiler"]
fn c_routines_compile_cleanly_at_any_width() {
    const SCATTER: u64 = 0x9E37_79B9_7F4A_7C15;
    let (mut program, mut calls, mut wanted) = (String::new(), String::new(), String::new());
    let shapes =
        itertools::iproduct!([2, 7, 8, 9, 16, 17, 31, 32, 33, 63, 64], [0, 1, SCATTER, u64::MAX]);
    let all = shapes.flat_map(|(width, taps)| wirings(width, taps >> (64 - width) | taps & 1));
    for (index, wiring) in all.enumerate() {
        let register: ShiftRegister = wiring.parse().unwrap();
        let cells = u64::MAX >> (64 - register.width());
        program += &source("c", &format!("{wiring} --name n{index}_lfsr"));
        let int = format!("uint{}_t", register.width().next_power_of_two().max(8));
        for (which, name) in ROUTINES[..expected(register, 0).len()].iter().enumerate() {
            let state = format!("({int})(i * {SCATTER}u & {cells}u)");
            writeln!(calls, "for (i = 0; i < 512; i++) show(n{index}_{name}({state}));").unwrap();
            for state in (0..512).map(|i| SCATTER.wrapping_mul(i) & cells) {
                writeln!(wanted, "{}", expected(register, state)[which]).unwrap();
            }
        }
    }
    program += "#include <stdio.h>\nvoid show(unsigned long long n) { printf(\"%llu\\n\", n); }\n";
    program += &format!("int main(void) {{\nuint64_t i;\n{calls}}}\n");
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("main.c"), program).unwrap();
    tool(folder.path(), "cc -std=c99 -Wall -Wextra -Wconversion -pedantic main.c -o main");
    assert!(tool(folder.path(), &format!("'{}/main'", folder.path().display())) == wanted);
}

#[test]
fn the_routines_read_well() {
    transcript(
        "commands",
        "lfsr_code",
        &[
            "lfsr code --language z80",
            "lfsr code --language 6502",
            "lfsr code --language c",
            "lfsr code --language Z80 --form galois --gate xnor --taps 0x1D",
            "lfsr code --language c --convention wikipedia --form galois --taps 16,14,13,11",
        ],
    );
}

#[test]
fn with_no_way_back_there_is_one_routine_and_the_reason() {
    for language in ["z80", "6502", "c"] {
        let source = source(language, "--taps 0x38");
        assert!(source.contains("There is no lfsr_back: without tap 7"), "{source}");
        assert_eq!(ROUTINES.map(|name| source.matches(name).count()), [1, 1]);
    }
}

#[test]
fn assembly_of_another_width_points_to_c() {
    let message = failure(command("lfsr code --language 6502 --width 16").output().unwrap(), 2);
    assert!(message.contains("this one has 16; use --language c"), "{message}");
}
