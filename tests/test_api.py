import io
import json

import pandas as pd
import pytest
from helpers import write_kinase_set

import ptmsite
from ptmsite import methods


def test_predict_equals_the_script(run, example):
    expected = pd.read_csv(io.StringIO(run("predict", example, "--summary", "summary.json").out), sep="\t")
    found = ptmsite.predict(example)
    pd.testing.assert_frame_equal(found, expected, atol=1e-6)
    with open("summary.json") as summary:
        assert found.attrs["summary"] == json.load(summary)


def test_sequences_in_memory_are_cleaned_and_checked():
    found = ptmsite.predict({"001": "mdy qv*", "NA": "YK"}, "sulfotyrosine", all_sites=True)
    assert found[["protein", "position"]].values.tolist() == [["001", 3], ["NA", 1]]
    assert list(ptmsite.predict({}).columns) == list(found.columns)
    for bad in ({"a b": "MKP"}, {"a": "MKP\n>b\nP"}, {"a": float("nan")}, {"a": "MK?"}):
        with pytest.raises(ptmsite.DataError):
            ptmsite.predict(bad)


def test_an_identity_in_per_cent_is_refused(example):
    with pytest.raises(ptmsite.DataError, match="fraction"):
        ptmsite.dedupe(ptmsite.windows(example, "sulfotyrosine"), 80)


@pytest.mark.parametrize("method", methods.NAMES)
def test_the_steps_chain(run, method):
    proteins, ptm = write_kinase_set(), {"ptm": "phosphoserine", "ptm_file": "ptm.yaml"}
    windows = ptmsite.dedupe(ptmsite.windows(proteins, sites=pd.read_csv("sites.tsv", sep="\t"), **ptm))
    features = ptmsite.features(windows, method, sequences=proteins)
    ptmsite.train(features, method=method, **ptm).save("model.npz")
    classified = ptmsite.classify(features, "model.npz")
    fused = ptmsite.predict(proteins, model=ptmsite.load_model("model.npz"), all_sites=True)
    pd.testing.assert_frame_equal(classified[fused.columns], fused)
    metrics = ptmsite.evaluate(ptmsite.validate(features, method=method, scheme="self", **ptm))
    assert metrics.loc[0, "tp"] == (classified.label & classified.call).sum() > 150
