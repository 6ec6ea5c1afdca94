from benchmarks import table


def test_the_tables_figures_keep_the_names_that_others_rely_on(monkeypatch):
    monkeypatch.setattr(table, "fill_cache", lambda for_4k_too: None)
    monkeypatch.setattr(table, "in_a_new_process", lambda play, size, frames: {"frame_ms_p99": size[1]})
    assert table.measure() == {"frame_ms_p99": 1080, "frame_ms_p99_4k": 2160}
