from game.storage.records import read_records_and_damage


def read_records():
    return read_records_and_damage()[0]
