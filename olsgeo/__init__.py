"""Least squares as geometry."""

from olsgeo import datasets
from olsgeo.diagnostics import cooks_distance, hatvalues, rstudent, vif
from olsgeo.errors import OlsgeoError, OlsgeoWarning
from olsgeo.geometry import angle, hat_matrix, project
from olsgeo.inference import anova, confint, summary
from olsgeo.model import Fit, lm, lm_fit
from olsgeo.prediction import predict
from olsgeo.reduction import coordinates
from olsgeo.render.plot import plot
from olsgeo.render.web.notebook import viewer
from olsgeo.report import Summary

__all__ = [
    "Fit",
    "OlsgeoError",
    "OlsgeoWarning",
    "Summary",
    "angle",
    "anova",
    "confint",
    "cooks_distance",
    "coordinates",
    "datasets",
    "hat_matrix",
    "hatvalues",
    "lm",
    "lm_fit",
    "plot",
    "predict",
    "project",
    "rstudent",
    "summary",
    "viewer",
    "vif",
]
