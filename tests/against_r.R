# Usage: Rscript against_r.R DATA FORMULAS WHAT. Prints one tab-separated line for each result.
arguments <- commandArgs(TRUE)
data <- read.csv(arguments[1])
for (text in readLines(arguments[2])) {
  say <- function(name, values) writeLines(paste(c(text, name, values), collapse = "\t"))
  fit <- lm(as.formula(text), data)
  say("names", names(coef(fit)))
  say("coef", coef(fit))
  if (arguments[3] == "coef") next
  s <- summary(fit)
  new <- data[c(1, 160, 300), ]
  new$bill_length_mm <- new$bill_length_mm + 1.5
  say("coefficients", coef(s))
  say("statistics", c(s$sigma, s$r.squared, s$adj.r.squared, s$fstatistic))
  say("vcov", vcov(fit))
  say("fitted", fitted(fit))
  say("confint", confint(fit, level = 0.9))
  say("terms", rownames(anova(fit)))
  say("anova", as.matrix(anova(fit)))
  say("confidence", predict(fit, new, interval = "confidence"))
  say("prediction", predict(fit, new, interval = "prediction", level = 0.8))
  say("hatvalues", hatvalues(fit))
  say("rstudent", rstudent(fit))
  say("cooks_distance", cooks.distance(fit))
  say("printed", gsub("\t", " ", capture.output(print(s))))
}
