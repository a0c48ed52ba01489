fn main() {
    card_arcade::start();
}
