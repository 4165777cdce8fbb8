fn main() {
    silverlining::launch::main()
}
