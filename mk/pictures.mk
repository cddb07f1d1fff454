# `make pictures` redraws the README's pictures. A test holds the committed ones to these commands.

PICTURES ?= docs
ENGINE ?= $(BUILD)/engine

.PHONY: pictures
pictures: $(if $(filter $(BUILD)/engine,$(ENGINE)),all)
	$(ENGINE) --game rushhour --explain -f svg -o "$(PICTURES)/rushhour.svg" \
	    plugins/rushhour/samples/forms/drawn.txt
	$(ENGINE) --game powerball --set show=starts -f svg -o "$(PICTURES)/powerball.svg" \
	    plugins/powerball/samples/cave.txt
